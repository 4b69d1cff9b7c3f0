// Noodle Run over a simulated link with a round trip of 150 ms and 30 ms of jitter.

import { expect, test } from 'vitest';
import { between, createRandom } from '#common/game/random.ts';
import { POOR_LINK, type SimulatedPage, simulate } from '#common/netcode/testing/simulation.ts';
import { wallAhead } from './bot-route.ts';
import { ninjasTouch } from './contact.ts';
import type { Course } from './course.ts';
import { noodle } from './game.ts';
import { generateCourse } from './generator.ts';
import { movement, type NoodleMovement } from './movement.ts';
import { EMPTY } from './testing/street.ts';
import { RUN_TICKS, START_X, STREET_Y } from './tuning.ts';
import { REST } from './view.ts';

const SEEDS = [...Array(process.env.LONG_TESTS ? 20 : 1).keys()];
const RIGHT = { ...REST, move: 1 };

/** Runs right and jumps at walls, by what the page draws. It may attack when it sees the two touch. */
function drive(page: SimulatedPage<NoodleMovement>, course: Course, attacks: boolean): void {
  page.react = ({ avatar, state }) => {
    if (!avatar) return;
    const rival = state.players.find(({ seat }) => seat !== avatar.seat);
    const jump = avatar.vy < 0 || (avatar.grounded && !page.input.jump && wallAhead(course, avatar, 1, 70));
    page.input = {
      move: 1,
      jump,
      attack: attacks && state.carrier === rival.seat && ninjasTouch(avatar, rival),
    };
  };
}

function changes<T>(values: readonly T[]): T[] {
  return values.filter((value, at) => at === 0 || value !== values[at - 1]);
}

test('one’s own step, jump and swing show on the next frame', () => {
  const { open, run } = simulate({ game: noodle, players: 2, map: EMPTY });
  const page = open(movement, 0, REST);
  run(2705);
  page.input = { move: 1, jump: true, attack: true };
  run(17);
  const { avatar, state } = page.frames.at(-1);
  expect(avatar.x).toBeGreaterThan(START_X);
  expect(avatar.y).toBeLessThan(STREET_Y);
  expect(avatar.swings).toBe(1);
  expect(state.players[0]).toMatchObject({ x: START_X, swings: 0 });
});

test.for(SEEDS)(
  'seed %i: a whole undisturbed run, with jumps and changes of pace, needs no correction',
  (seed) => {
    const map = { ...generateCourse(seed), pickups: [] };
    const { open, run, match, snapshots } = simulate({ game: noodle, players: 2, map, seed });
    const pages = [open(movement, 0, RIGHT), open(movement, 1, REST)];
    drive(pages[0], map, false);
    run(700);
    drive(pages[1], map, false);
    run(59_000);

    expect(match.snapshot.table.phase).toBe('playing');
    expect(match.snapshot.state.players[0].jumps).toBeGreaterThan(15);
    expect(changes(snapshots.map(({ state }) => state.players[1].behind)).length).toBeGreaterThan(2);
    expect(pages.map(({ pilot }) => pilot.corrections)).toEqual([0, 0]);
  },
);

test('a slow link costs no ground by the time the bowl is in sight', () => {
  const { open, run, match } = simulate({ game: noodle, players: 2, map: EMPTY });
  open(movement, 0, RIGHT, { ...POOR_LINK, roundTrip: 2, jitter: 0 });
  run(1);
  open(movement, 1, RIGHT, { ...POOR_LINK, roundTrip: 300 });
  run(5000);
  const [near, far] = match.snapshot.state.players;
  expect(Math.abs(near.x - far.x)).toBeLessThanOrEqual(15);
});

/** The carrier runs on. The thief drops back, closes in, and swings once on seeing the two touch. */
function steals(seed: number, rewinds: boolean): boolean {
  const setup = (deal) => ({ ...noodle.setup(deal), carrier: 1 });
  const step = (round, inputs, emit) =>
    noodle.step(round, rewinds ? inputs : inputs.map((input) => ({ ...input, lag: 0 })), emit);
  const { open, run, match } = simulate({ game: { ...noodle, setup, step }, players: 2, map: EMPTY, seed });
  const [thief] = [open(movement, 0, RIGHT), open(movement, 1, RIGHT)];
  run(4000);
  thief.input = REST;
  run(between(createRandom(seed), 600, 900));
  thief.react = ({ avatar, state }) => {
    thief.input = { ...RIGHT, attack: avatar.swings === 0 && ninjasTouch(avatar, state.players[1]) };
    if (thief.input.attack) thief.react = ({ avatar: { cooldown } }) => (thief.input.attack = cooldown > 58);
  };
  run(3000);
  expect(match.snapshot.state.players[0].swings).toBe(1);
  return match.snapshot.state.carrier === 0;
}

test('an attack on the opponent as drawn steals, thanks to rewind', async ({ annotate }) => {
  const seeds = [...Array(process.env.LONG_TESTS ? 200 : 5).keys()];
  const [on, off] = [true, false].map((rewinds) => seeds.filter((seed) => steals(seed, rewinds)).length);
  await annotate(`of ${seeds.length} swings ${on} steal, and ${off} without rewind`);
  expect(on).toBe(seeds.length);
  expect(off).toBeLessThan(seeds.length / 4);
});

test.for(SEEDS)('seed %i: both pages see the room’s carriers and its winner', (seed) => {
  const map = generateCourse(seed);
  const { open, run, match, snapshots } = simulate({ game: noodle, players: 2, map, seed });
  const pages = [open(movement, 0, RIGHT), open(movement, 1, RIGHT)];
  for (const page of pages) drive(page, map, true);
  run((RUN_TICKS / movement.tickRate) * 1000 + 1000);

  const carriers = changes(snapshots.map(({ state }) => state.carrier));
  expect(carriers.length).toBeGreaterThan(3);
  const { ending, winner } = match.snapshot.table.result;
  for (const { frames } of pages) {
    expect(changes(frames.map(({ state }) => state.carrier))).toEqual(carriers);
    const { state } = frames.at(-1);
    const left = state.players.find(({ status }) => status === 'running')?.seat ?? null;
    expect([state.ending, ending === 'finish' ? state.carrier : left]).toEqual([ending, winner]);
  }
});

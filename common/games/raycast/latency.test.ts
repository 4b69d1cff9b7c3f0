// Fortaleza over a simulated link with a round trip of 150 ms and 30 ms of jitter.

import { expect, test } from 'vitest';
import { between, createRandom } from '#common/game/random.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import { POOR_LINK, simulate } from '#common/netcode/testing/simulation.ts';
import { raycast } from './game.ts';
import { movement } from './movement.ts';
import { change } from './state.ts';
import { armedWith, drawn } from './testing/arena.ts';
import { TICK_RATE, WALK_SPEED } from './tuning.ts';
import { inputFields, type PlayerView } from './view.ts';

const REST = { forward: 0, strafe: 0, angle: 0, fire: false, use: false, weapon: null };
const FIELD = drawn('@'.padEnd(40, '.'), ...Array(39).fill('.'.repeat(40)));

/** The game, with its players put in place. */
function staged(...players: Partial<PlayerView>[]): typeof raycast {
  const setup = (deal) => {
    const state = raycast.setup(deal);
    for (const player of state.players) change(player, { shielded: false, ...players[player.avatar.seat] });
    return state;
  };
  return { ...raycast, setup };
}

test('one’s own step, turn and shot show on the next frame', () => {
  const { open, run } = simulate({ game: staged({ x: 5, y: 5 }), players: 2, map: FIELD });
  const page = open(movement, 0, REST);
  run(1005);
  page.input = { ...REST, forward: 1, angle: 10, fire: true };
  page.frames.length = 0;
  run(17);
  const [{ avatar, state }] = page.frames;
  expect(avatar.x).toBeGreaterThan(5);
  expect(avatar.angle).toBeGreaterThan(0);
  expect(avatar.trigger.shots).toBe(1);
  expect(state.players[0].x).toBe(5);
});

test('an undisturbed walk, along walls and round furniture while firing, needs no correction', () => {
  const map = drawn('@..t..X@', '.X...oX.', '..u.X.X.', 't.....X.');
  const game = staged({ x: 0.5, y: 0.5, ...armedWith('machine_gun') }, { x: 7.5, y: 0.5 });
  const { match, open, run } = simulate({ game, players: 2, map });
  const page = open(movement, 0, REST);
  const random = createRandom(1);
  for (let leg = 0; leg < 60; leg++) {
    page.input = {
      ...REST,
      forward: 1,
      strafe: (leg % 3) - 1,
      angle: between(random, 0, 360),
      fire: leg % 4 === 0,
    };
    run(between(random, 100, 900));
  }
  page.input = { ...page.input, forward: 0, strafe: 0 };
  run(1000);

  const cells = new Set(page.frames.map(({ avatar: { x, y } }) => `${Math.floor(x)} ${Math.floor(y)}`));
  expect(cells.size).toBeGreaterThan(10);
  expect(page.pilot.corrections).toBe(0);
  expect(page.frames.at(-1).avatar).toEqual(match.snapshot.state.players[0]);
  expect(page.frames.at(-1).avatar.fired).toBeGreaterThan(50);
});

/**
 * Both are on poor links. The target strafes at full speed and turns back 0.5 to 2.5 cells out. The shooter
 * strafes too, and holds a chain gun on where the last frame drew the target. Neither runs out of anything.
 */
function shootAtStrafer(distance: number, seed: number, rewinds: boolean): boolean[] {
  const step = (round, inputs, emit) => {
    for (const player of round.state.players) change(player, { health: 100, bullets: 100 });
    raycast.step(round, rewinds ? inputs : inputs.map((input) => ({ ...input, lag: 0 })), emit);
  };
  const game = { ...staged({ x: 5, y: 20, ...armedWith('chain_gun') }, { x: 5 + distance, y: 20 }), step };
  const { open, run, snapshots } = simulate({ game, players: 2, map: FIELD, seed });
  const [shooter, target] = [open(movement, 0, REST), open(movement, 1, REST)];
  run(1000);

  shooter.react = ({ avatar, state: { players }, tick }) => {
    const angle = (Math.atan2(avatar.y - players[1].y, players[1].x - avatar.x) * 180) / Math.PI;
    shooter.input = { ...REST, angle, fire: true, strafe: Math.sign(Math.sin(tick / 4)) };
  };
  const random = createRandom(seed);
  let goal = 0;
  target.react = ({ avatar }) => {
    if ((avatar.y - 20 - goal) * target.input.strafe < 0) return;
    const strafe = target.input.strafe > 0 ? -1 : 1;
    goal = strafe * between(random, 0.5, 2.5);
    target.input = { ...REST, strafe };
  };
  run(30_000);
  const shots = snapshots.flatMap(({ events }) => events.filter(({ type }) => type === 'fired'));
  return shots.map(({ struck }) => struck === 'player');
}

test.for([3, 8, 16])(
  'from %i cells, shots hit a strafing target as drawn, thanks to rewind',
  async (distance, { annotate }) => {
    const seeds = [...Array(process.env.LONG_TESTS ? 10 : 1).keys()];
    const [on, off] = [true, false].map((rewinds) =>
      seeds.flatMap((seed) => shootAtStrafer(distance, seed, rewinds)),
    );
    const [withRewind, without] = [on, off].map((hits) => (100 * hits.filter(Boolean).length) / hits.length);
    await annotate(
      `${on.length} shots: ${withRewind.toFixed(1)}% hit, and ${without.toFixed(1)}% without rewind`,
    );
    expect(on.length).toBeGreaterThan(250);
    expect(withRewind).toBeGreaterThanOrEqual(95);
    expect(without).toBeLessThan(40);
  },
);

test('inputs sent four times too fast give no extra speed or shots', () => {
  const { match, run } = simulate({
    game: staged({ x: 1, y: 20, ...armedWith('chain_gun') }),
    players: 2,
    map: FIELD,
  });
  const packets = new InputPackets(inputFields);
  for (let number = 1; number <= 4 * 5 * TICK_RATE; number++) {
    const { round, tick: seen } = match.snapshot;
    match.steer('0', packets.encode({ round, number, seen, input: { ...REST, forward: 1, fire: true } }));
    run(1000 / TICK_RATE / 4);
  }
  const [{ x, fired }] = match.snapshot.state.players;
  expect(x - 1).toBeCloseTo(5 * WALK_SPEED, 0);
  expect(fired).toBe(50);
});

test('a held JSON input with no angle leaves a respawned player facing open space', () => {
  const game = staged({ x: 0.5, angle: 0 }, { x: 2.5, angle: 90, health: 1 });
  const { match, run } = simulate({ game, players: 2, map: drawn('@......@') });
  match.hold('0', { fire: true });
  match.hold('1', { use: true });
  run(2500);
  expect(match.snapshot.state.players[1]).toMatchObject({ spawns: 2, x: 7.5, angle: 180 });
});

test.each([11, 29, 143])('at %i frames a second, a tap walks wherever in a tick it falls', (frameRate) => {
  const { open, match, run } = simulate({ game: staged({ x: 20, y: 5 }), players: 2, map: FIELD });
  const page = open(movement, 0, REST, { ...POOR_LINK, frameRate });
  const x = () => match.snapshot.state.players.find(({ seat }) => seat === 0).x;
  for (let tap = 0; tap < 100; tap++) {
    const before = x();
    page.tap = { ...REST, forward: tap % 2 === 0 ? 1 : -1 };
    run(607);
    expect(x(), `tap ${tap}`).not.toBe(before);
  }
});

import { describe, expect, it } from 'vitest';
import { tally } from '#common/match/testing/tally.ts';
import { fixed, struct } from '#common/sync/fields.ts';
import { POOR_LINK, simulate } from './testing/simulation.ts';

const movement = {
  tickRate: 30,
  fields: {
    view: tally.fields.view,
    input: tally.steering.fields,
    avatar: struct({ x: fixed(4, 'linear') }),
  },
  avatarOf: (view, seat) => view.players[seat],
  move: (avatar, input) => ({ ...avatar, x: avatar.x + input.move }),
};

const steps = (values: number[]) => values.slice(1).map((value, index) => value - values[index]);

function walker(quality = POOR_LINK, game = tally) {
  const world = simulate({ game, players: 2 });
  const page = world.open(movement, 0, { move: 0 }, quality);
  world.run(1000);
  page.input = { move: 1 };
  page.frames.length = 0;
  return { ...world, page, serverX: () => world.match.snapshot.state.players[0].x };
}

describe('over a poor link', () => {
  it('one’s own avatar moves on the next frame, evenly, and is never corrected', () => {
    const { page, run } = walker();
    run(5000);
    const shown = page.frames.map(({ avatar }) => avatar.x);
    expect(shown[0]).toBeGreaterThan(0);
    for (const step of steps(shown.slice(2))) expect(step).toBeCloseTo(0.5);
    expect(page.pilot.corrections).toBe(0);
  });

  it('others move without a stall or a jump', () => {
    const { match, open, run } = simulate({ game: tally, players: 2 });
    const watcher = open(movement, null, { move: 0 });
    match.hold('1', { move: 1 });
    run(10_000);
    const moves = steps(watcher.frames.slice(120).map(({ state }) => state.players[1].x));
    expect(Math.min(...moves)).toBeGreaterThan(0.44);
    expect(Math.max(...moves)).toBeLessThan(0.56);
    expect(watcher.sent).toBe(0);
  });

  it('each event is shown once, when its tick is', () => {
    const { match, open, run, snapshots } = simulate({ game: tally, players: 2 });
    const watcher = open(movement, null, { move: 0 });
    run(1000);
    match.order('1', { type: 'score', points: 1 }, () => undefined);
    run(1000);
    const shown = watcher.frames.filter(({ events }) => events.length > 0);
    expect(shown.map(({ tick }) => Math.floor(tick))).toEqual([
      snapshots.find(({ events }) => events[0]).tick,
    ]);
  });

  it('a push that was not predicted is faded in', () => {
    let push = 0;
    const step = (round, inputs) => {
      tally.step(round, inputs);
      round.state.players[0].x += push;
      push = 0;
    };
    const { page, run, serverX } = walker(POOR_LINK, { ...tally, step });
    page.input = { move: 0 };
    push = 10;
    run(2000);
    expect(page.pilot.corrections).toBe(1);
    expect(Math.max(...steps(page.frames.map(({ avatar }) => avatar.x)))).toBeLessThan(2);
    expect(page.frames.at(-1).avatar.x).toBeCloseTo(serverX());
  });

  it('the avatar waits while the link is down, and goes on from where the room has it', () => {
    const { page, run, serverX } = walker();
    run(1000);
    page.cut = true;
    run(5000);
    expect(page.frames.at(-1).avatar.x).toBeLessThan(62);
    page.cut = false;
    run(3000);
    page.input = { move: 0 };
    run(1500);
    expect(serverX()).toBeGreaterThan(80);
    expect(page.frames.at(-1).avatar.x).toBeCloseTo(serverX());
  });
});

it.each([10, 30, 60, 144, 240])('at %i frames a second, speed and messages are the same', (frameRate) => {
  const { page, run, serverX } = walker({ ...POOR_LINK, frameRate });
  const before = page.sent;
  run(10_000);
  const sent = page.sent - before;
  page.input = { move: 0 };
  run(1000);
  expect(Math.abs(sent - 300)).toBeLessThanOrEqual(3);
  expect(Math.abs(serverX() - 300)).toBeLessThanOrEqual(3);
  expect(page.pilot.corrections).toBe(0);
});

import { expect, test } from 'vitest';
import { Arena } from './testing/arena.ts';
import { TICK_RATE } from './tuning.ts';

const USE = { use: true };
const WALK = { forward: 1 };

function before(door: string, ...players: object[]): Arena {
  const placed = players.map((player) => ({ x: 2.5, y: 1.5, angle: 0, ...player }));
  return new Arena(['@..X...', `...${door}...`, '...X...'], placed);
}

const openness = (arena: Arena): number => arena.view.doors[0].open;

test.each([
  ['t', 1.9375],
  ['o', 1.9375],
  ['u', 1.9375],
  ['X', 1.75],
  ['D', 1.75],
  ['~', 3.75],
  ['i', 3.75],
  ['s', 3.75],
])('a walk toward "%s" ends at %d', (cell, x) => {
  expect(new Arena([`@.${cell}.`], [{ angle: 0 }]).run(60, WALK).player(0).x).toBe(x);
});

test.each(['D', 'S'])('"%s" slides open on use, stays so for 4 s, and closes by itself', (door) => {
  const arena = before(door, {}).run(1, USE).run(4);
  expect(openness(arena)).toBeCloseTo(0.47);
  expect(openness(arena.run(4 * TICK_RATE + 6, WALK))).toBe(1);
  expect(arena.player(0).x).toBe(6.75);
  expect(openness(arena.run(11))).toBe(0);
  expect(arena.events.map(({ type }) => type).filter((type) => type !== 'trod')).toEqual([
    'opened',
    'closing',
  ]);
});

test('a door never closes on a player', () => {
  const arena = before('D', {}).run(15, USE).run(7, WALK);
  expect(openness(arena.run(20 * TICK_RATE))).toBe(1);
  expect(openness(arena.run(TICK_RATE, WALK))).toBe(0);
});

test('a closing door opens again for a player who steps in, or who uses it', () => {
  const stepped = before('D', {})
    .run(1, USE)
    .run(4 * TICK_RATE + 11);
  expect(openness(stepped)).toBeLessThan(1);
  stepped.put(0, { x: 3.5 });
  expect(openness(stepped.run(5))).toBe(1);

  const used = before('D', {})
    .run(1, USE)
    .run(4 * TICK_RATE + 17);
  expect(openness(used.run(1, USE).run(10))).toBe(1);
});

test('a locked door rattles, takes a key, and stays unlocked for everyone', () => {
  const arena = before('L', { key: true }, {}).run(10, {}, USE);
  expect(arena.events).toEqual([{ type: 'rattled', seat: 1, door: 0 }]);
  expect(arena.run(1, USE).view).toMatchObject({ players: [{ key: false }, {}], doors: [{ locked: false }] });
  expect(openness(arena.run(6 * TICK_RATE))).toBe(0);
  expect(openness(arena.run(15, {}, USE))).toBe(1);
});

test.each([
  [{ x: 1.875 }, 1],
  [{ angle: 55 }, 1],
  [{ x: 2.75, y: 0.75, angle: 270 }, 1],
  [{ x: 1.5 }, 0],
  [{ angle: 90 }, 0],
  [{ angle: 180 }, 0],
])('using a door from %o leaves it at %i', (player, open) => {
  expect(openness(before('D', player).run(15, USE))).toBe(open);
});

test('no door is used through a wall or its corner', () => {
  expect(new Arena(['@XD'], [{ x: 0.75, angle: 0 }]).run(5, USE).events).toEqual([]);
  expect(new Arena(['@X', 'XD'], [{ angle: 315 }]).run(5, USE).events).toEqual([]);
});

test('of two doors, the one faced opens first', () => {
  const arena = new Arena(['.D', '@D'], [{ angle: 0 }]).run(1, USE);
  expect(arena.told('opened')).toMatchObject([{ door: 1 }]);
});

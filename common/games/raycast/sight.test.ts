import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, createRandom, pick } from '#common/game/random.ts';
import { layoutOf } from './layout.ts';
import { ahead, canSee, headingOf, trace } from './sight.ts';
import { drawn } from './testing/arena.ts';
import { randomMap } from './testing/brawl.ts';
import { barriers, firstContact } from './testing/oracle.ts';

const ground = (rows: string[], open = 0) => ({ layout: layoutOf(drawn(...rows)), doors: [{ open }] });
const at = (x: number, y: number) => ({ x, y });

test('a trace passes furniture, and ends at a wall, the edge of the map or its limit', () => {
  const hall = ground(['.to.X']);
  expect(trace(hall, at(0.5, 0.5), 0)).toBe(3.5);
  expect(trace(hall, at(0.5, 0.25), 90)).toBe(0.25);
  expect(trace(hall, at(0.5, 0.5), 0, 2)).toBe(2);
});

test('a leaf lies through the middle of its cell, and slides toward the lower y', () => {
  const rows = ['.X.', '.D.', '.X.'];
  expect(trace(ground(rows), at(0.5, 1.75), 0)).toBe(1);
  expect(trace(ground(rows, 0.5), at(0.5, 1.75), 0)).toBe(2.5);
  expect(trace(ground(rows, 0.5), at(0.5, 1.25), 0)).toBe(1);
});

test('a closed secret wall is a whole cell', () => {
  expect(trace(ground(['.X.', '.S.', '.X.']), at(0.5, 1.5), 0)).toBe(0.5);
});

test('a closed door that stands free hides from every side', () => {
  const room = ground(['...', '.D.', '...']);
  expect(canSee(room, at(0.5, 1.25), at(2.5, 1.25))).toBe(false);
  expect(canSee(room, at(1.25, 0.5), at(1.25, 2.5))).toBe(false);
  expect(canSee(room, at(1.5, 0.75), at(2.5, 1.5))).toBe(false);
});

test.each(['XX', 'XD', 'DX', 'DD', 'SX'])('nothing slips through the corner between %s', ([a, b]) => {
  const [falling, rising] = [ground([`.${a}`, `${b}.`]), ground([`${a}.`, `.${b}`])];
  expect(canSee(falling, at(0.5, 0.5), at(1.5, 1.5))).toBe(false);
  expect(canSee(falling, at(1.5, 1.5), at(0.5, 0.5))).toBe(false);
  expect(canSee(rising, at(0.5, 1.5), at(1.5, 0.5))).toBe(false);
  expect(canSee(rising, at(1.5, 0.5), at(0.5, 1.5))).toBe(false);
});

test('a trace agrees with trying every wall and leaf of a random map', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const map = randomMap(random);
      const layout = layoutOf(map);
      const doors = layout.doors.map(() => ({ open: pick(random, [0, 0, 0.25, 0.75, 1]) }));
      const boxes = barriers(map, doors);
      for (let ray = 0; ray < 30; ray++) {
        const from = at(between(random, 0, map.width), between(random, 0, map.height));
        const angle = between(random, 0, 360);
        const expected = firstContact(boxes, from, ahead(from, headingOf(angle), 1));
        expect(trace({ layout, doors }, from, angle)).toBeCloseTo(expected, 6);
      }
    }),
    { seed: 1, numRuns: process.env.LONG_TESTS ? 2000 : 60 },
  );
});

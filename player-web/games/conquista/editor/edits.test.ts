import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leastGap } from '#common/games/conquista/geometry.ts';
import { type ConquistaMap, MAX_CITIES } from '#common/games/conquista/map.ts';
import {
  changeCities,
  completeTwins,
  leastSize,
  moveCities,
  placeCity,
  removeCities,
  resize,
} from './edits.ts';
import { isSymmetric, SYMMETRIES, symmetryOf } from './symmetry.ts';

const BLANK: ConquistaMap = { name: 'Blank', width: 1200, height: 800, cities: [] };
const HAMLET = { level: 1, population: null, start: false };
const point = fc.record({ x: fc.integer({ min: -300, max: 1500 }), y: fc.integer({ min: -300, max: 1100 }) });

function places({ cities }: ConquistaMap): number[][] {
  return cities.map(({ x, y }) => [x, y]);
}

test.each(SYMMETRIES)(
  'with symmetry %s, placing, moving and shrinking keep twins in step and on the map',
  (symmetry) => {
    const property = fc.property(point, point, fc.nat(), (at, to, pick) => {
      const placed = placeCity(BLANK, symmetry, at, HAMLET);
      const moved = moveCities(placed, symmetry, [pick % placed.cities.length], {
        x: to.x - at.x,
        y: to.y - at.y,
      });
      // Twins that are dragged onto each other can no longer be told apart.
      fc.pre(leastGap(moved.cities) > 10);
      for (const map of [placed, moved, resize(moved, leastSize(moved))]) {
        expect(isSymmetric(map, symmetry)).toBe(true);
        expect(map.cities.filter(({ x, y }) => x < 0 || y < 0 || x > map.width || y > map.height)).toEqual(
          [],
        );
        expect(changeCities(map, symmetry, [0], { level: 4 }).cities.every(({ level }) => level === 4)).toBe(
          true,
        );
        expect(removeCities(map, symmetry, [0]).cities).toEqual([]);
      }
    });
    fc.assert(property, { seed: 5, numRuns: process.env.LONG_TESTS ? 5000 : 200 });
  },
);

test('a city placed near the axis stands alone on it, and slides along it', () => {
  const map = placeCity(BLANK, 'across', { x: 590, y: 100 }, HAMLET);
  expect(places(moveCities(map, 'across', [0], { x: 200, y: 50 }))).toEqual([[600, 150]]);
});

test('gives a lone city its twins, after which the symmetry is recognised', () => {
  const lone = placeCity(BLANK, 'none', { x: 600, y: 100 }, HAMLET);
  expect(symmetryOf(lone)).toBe('across');
  const whole = completeTwins(lone, 3);
  expect(places(whole)).toEqual([
    [600, 100],
    [860, 550],
    [340, 550],
  ]);
  expect(symmetryOf(whole)).toBe(3);
  expect(completeTwins(whole, 3)).toBe(whole);
});

test('places no city where there is no room for its twin', () => {
  const cities = Array.from({ length: MAX_CITIES - 1 }, (_, id) => ({ ...HAMLET, x: 10 * id, y: 0 }));
  const full = { ...BLANK, cities };
  expect(placeCity(full, 2, { x: 100, y: 300 }, HAMLET)).toBe(full);
});

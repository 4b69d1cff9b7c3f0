// What must hold of any map that the rules accept, in any window.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '#common/games/conquista/geometry.ts';
import { along, type Board, boardOf, cityAt, layoutOf, type Point, toGround, toScreen } from './board.ts';
import { Geography } from './land/geography.ts';
import { provincesOf } from './land/provinces.ts';

function boardWith(points: readonly Point[]): Board {
  const cities = points.map((point) => ({ ...point, level: 1, population: null, start: true }));
  return boardOf({ name: 'Test', width: 4000, height: 4000, cities });
}

/** On a grid, which makes the awkward cases common: cities in a line, and four on a circle. */
const boards = fc
  .tuple(fc.uniqueArray(fc.nat(63), { minLength: 2, maxLength: 20 }), fc.integer({ min: 30, max: 500 }))
  .map(([cells, step]) =>
    boardWith(cells.map((cell) => ({ x: (cell % 8) * step, y: Math.floor(cell / 8) * step }))),
  );
const windows = fc.record({
  width: fc.integer({ min: 320, max: 3840 }),
  height: fc.integer({ min: 240, max: 2160 }),
});

test('every city is clear of the HUD, and a click on it finds it', () => {
  const property = fc.property(boards, windows, (board, window) => {
    const layout = layoutOf(board, window);
    for (const [id, city] of board.cities.entries()) {
      const { x, y } = toScreen(layout, city);
      expect(Math.min(x, window.width - x, y - 56, window.height - 56 - y)).toBeGreaterThan(0);
      expect(cityAt(board, toGround(layout, { x, y }))).toBe(id);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('every city stands on dry land, in a province of its own', () => {
  const property = fc.property(boards, (board) => {
    const geography = new Geography(board);
    for (const [id, { city, borders, radius }] of provincesOf(geography).entries()) {
      for (const towards of board.cities)
        expect(geography.height(along(city, towards, 60))).toBeGreaterThan(0);
      expect(borders.length).toBeGreaterThanOrEqual(3);
      expect(borders.map(({ neighbour }) => neighbour)).not.toContain(id);
      expect(radius).toBeLessThan(distance({ x: 0, y: 0 }, { x: board.width, y: board.height }) + 400);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a map always has the same country, and another map has another', () => {
  const woodsOf = (y: number): number =>
    new Geography(
      boardWith([
        { x: 0, y: 0 },
        { x: 900, y },
      ]),
    ).lushness({ x: 300, y: 100 });
  expect(woodsOf(200)).toBe(woodsOf(200));
  expect(woodsOf(200)).not.toBe(woodsOf(210));
});

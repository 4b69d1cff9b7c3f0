import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Cell } from '#common/games/raycast/layout.ts';
import { fillArea, flip, paint, solid } from './edits.ts';
import {
  areaBetween,
  contains,
  keptWithin,
  line,
  mirrored,
  mirroredCells,
  outline,
  region,
} from './shapes.ts';
import { anyCell, anyMap, anyMapAndArea, cellsOf, mapOf, SEEDED, symbolAt } from './testing/maps.ts';

function apart(one: Cell, other: Cell): number {
  return Math.abs(one.row - other.row) + Math.abs(one.column - other.column);
}

test('a line goes side to side from end to end, and stays by the straight one', () => {
  fc.assert(
    fc.property(anyCell, anyCell, (from, to) => {
      const cells = line(from, to);
      expect([cells[0], cells.at(-1), cells.length]).toEqual([from, to, apart(from, to) + 1]);
      const [down, across] = [to.row - from.row, to.column - from.column];
      cells.slice(1).forEach((cell, index) => {
        expect(apart(cell, cells[index] ?? cell)).toBe(1);
        const off = (cell.row - from.row) * across - (cell.column - from.column) * down;
        expect(Math.abs(off) / Math.hypot(down, across)).toBeLessThan(0.71);
      });
    }),
    SEEDED,
  );
});

test('an outline is the rim of its area, each cell once', () => {
  fc.assert(
    fc.property(anyMapAndArea, ([map, area]) => {
      const inner = {
        row: area.row + 1,
        column: area.column + 1,
        width: area.width - 2,
        height: area.height - 2,
      };
      expect(outline(area)).toEqual(
        cellsOf(map).filter((cell) => contains(area, cell) && !contains(inner, cell)),
      );
    }),
    SEEDED,
  );
});

test('a region does not leak through a corner, or round the edge of the map', () => {
  const map = mapOf('..X.', '.X..', 'X...');
  expect(paint(map, region(map, { row: 0, column: 0 }), 'key').rows).toEqual(['kkX.', 'kX..', 'X...']);
  expect(region(map, { row: 0, column: 4 })).toEqual([]);
});

test('a region holds every like neighbour of its cells, and nothing else', () => {
  fc.assert(
    fc.property(anyMapAndArea, ([map, start]) => {
      const cells = region(map, start);
      for (const cell of cellsOf(map)) {
        const touches = apart(cell, start) === 0 || cells.some((other) => apart(cell, other) === 1);
        const belongs = touches && symbolAt(map, cell) === symbolAt(map, start);
        expect(cells.filter((other) => apart(cell, other) === 0)).toHaveLength(Number(belongs));
      }
    }),
    SEEDED,
  );
});

test('the largest map is one region', () => {
  const map = { name: 'Plain', ...solid({ width: 256, height: 256 }, 'floor') };
  expect(region(map, { row: 9, column: 9 })).toHaveLength(256 * 256);
});

test('what is drawn with a mirror is its own mirror image', () => {
  const axes = fc.constantFrom('across' as const, 'down' as const);
  fc.assert(
    fc.property(anyMap, anyCell, anyCell, axes, fc.boolean(), (size, one, other, axis, both) => {
      const blank = { name: 'Blank', ...solid(size, 'floor') };
      const symmetry = { across: both, down: both, [axis]: true };
      const drawn = paint(blank, mirroredCells(blank, line(one, other), symmetry), 'blue_wall');
      const areas = mirrored(blank, areaBetween(one, other), symmetry);
      const filled = areas.reduce((map, area) => fillArea(map, area, 'blue_wall'), blank);
      for (const map of [drawn, filled]) expect(flip(map, axis).rows).toEqual(map.rows);
    }),
    SEEDED,
  );
});

test('an area is pushed back onto the map, and one that is too large starts at the edge', () => {
  const map = { width: 6, height: 4 };
  expect(keptWithin(map, { row: -2, column: 5, width: 3, height: 2 })).toMatchObject({ row: 0, column: 3 });
  expect(keptWithin(map, { row: 1, column: 2, width: 9, height: 2 })).toMatchObject({ row: 1, column: 0 });
});

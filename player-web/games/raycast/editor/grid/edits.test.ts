import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SYMBOLS } from '#common/games/raycast/map.ts';
import { copy, fillArea, flip, paint, paste } from './edits.ts';
import { sameCell } from './shapes.ts';
import { anyCell, anyMap, anyMapAndArea, anyTile, cellsOf, mapOf, SEEDED, symbolAt } from './testing/maps.ts';

test('painting changes its cells and no others, and doing it again gives the very same map', () => {
  fc.assert(
    fc.property(anyMap, fc.array(anyCell), anyTile, (map, cells, tile) => {
      const painted = paint(map, cells, tile);
      const expected = cellsOf(map).map((cell) =>
        cells.some((other) => sameCell(cell, other)) ? SYMBOLS[tile] : symbolAt(map, cell),
      );
      expect(painted.rows.join('')).toBe(expected.join(''));
      expect(paint(painted, cells, tile)).toBe(painted);
    }),
    SEEDED,
  );
});

test('a patch lands where it is put, and what overhangs is dropped', () => {
  fc.assert(
    fc.property(anyMap, anyMap, anyCell, (map, patch, at) => {
      const expected = cellsOf(map).map(
        (cell) =>
          symbolAt(patch, { row: cell.row - at.row, column: cell.column - at.column }) ?? symbolAt(map, cell),
      );
      expect(paste(map, patch, at).rows.join('')).toBe(expected.join(''));
    }),
    SEEDED,
  );
});

test('what is cut and pasted back, or flipped twice, is as it was', () => {
  fc.assert(
    fc.property(anyMapAndArea, ([map, area]) => {
      const patch = copy(map, area);
      expect(paste(fillArea(map, area, 'floor'), patch, area)).toEqual(map);
      expect(paste(map, flip(flip(patch, 'across'), 'across'), area)).toBe(map);
    }),
    SEEDED,
  );
});

test('a flip turns left into right, or top into bottom', () => {
  const patch = mapOf('Xk.', '..D');
  expect(flip(patch, 'across').rows).toEqual(['.kX', 'D..']);
  expect(flip(patch, 'down').rows).toEqual(['..D', 'Xk.']);
});

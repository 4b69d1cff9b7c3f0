// Small maps for the tests of the editor's operations: written out, or random.

import fc from 'fast-check';
import type { Cell } from '#common/games/raycast/layout.ts';
import { type RaycastMap, SYMBOLS, type Tile } from '#common/games/raycast/map.ts';
import { type Area, areaBetween, type Size } from '../shapes.ts';

export function mapOf(...rows: string[]): RaycastMap {
  return { name: 'Test', width: rows[0]?.length ?? 0, height: rows.length, rows };
}

export function cellsOf({ width, height }: Size): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    row: Math.floor(at / width),
    column: at % width,
  }));
}

export function symbolAt({ rows }: RaycastMap, { row, column }: Cell): string | undefined {
  return rows[row]?.[column];
}

export const SEEDED = { seed: 5, numRuns: process.env.LONG_TESTS ? 5000 : 200 };

export const anyTile = fc.constantFrom(...(Object.keys(SYMBOLS) as Tile[]));

/** Some are off any map. */
export const anyCell = fc.record({
  row: fc.integer({ min: -3, max: 12 }),
  column: fc.integer({ min: -3, max: 12 }),
});

export const anySide = fc.integer({ min: 1, max: 10 });

export const anyMap = fc.tuple(anySide, anySide).chain(([width, height]) => {
  const row = fc.string({ unit: fc.constantFrom(...'....XXBDk@'), minLength: width, maxLength: width });
  return fc.array(row, { minLength: height, maxLength: height }).map((rows) => mapOf(...rows));
});

export const anyMapAndArea = anyMap.chain((map) => {
  const cell = fc.constantFrom(...cellsOf(map));
  return fc.tuple(cell, cell).map(([one, other]): [RaycastMap, Area] => [map, areaBetween(one, other)]);
});

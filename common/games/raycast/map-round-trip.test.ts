import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { names } from '#common/maps/testing/names.ts';
import { type RaycastMap, SYMBOLS } from './map.ts';
import { checkMap } from './map-checks.ts';
import { classicLosses, writeClassic } from './map-classic-export.ts';
import { mapFormat } from './map-format.ts';
import { readFile } from './testing/map-files.ts';

const RUNS = { seed: 1, numRuns: process.env.LONG_TESTS ? 10_000 : 100 };
const side = fc.integer({ min: 1, max: 12 });
const unit = fc.oneof(fc.constant(SYMBOLS.floor), fc.constantFrom(...Object.values(SYMBOLS)));
/** Many cannot be played, like a map that is half drawn. */
const maps = fc.tuple(side, side).chain(([width, height]) =>
  fc.record({
    name: names,
    width: fc.constant(width),
    height: fc.constant(height),
    rows: fc.array(fc.string({ unit, minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  }),
);

function reopen(file: string): RaycastMap | undefined {
  const result = readFile(file);
  return result.ok ? result.map : result.draft;
}

test("any map comes back from Sala's format, and plays unless the checks find an error", () => {
  fc.assert(
    fc.property(maps, (map) => {
      const file = mapFormat.write(map);
      expect(reopen(file)).toEqual(map);
      expect(readFile(file).ok).toBe(checkMap(map).every(({ severity }) => severity !== 'error'));
    }),
    RUNS,
  );
});

test('any map comes back from the classic format, but for what is said to be lost', () => {
  fc.assert(
    fc.property(maps, (map) => {
      const file = writeClassic(map);
      const back = reopen(file);
      const cells = map.rows.join('');
      const lost = Object.fromEntries(
        classicLosses(map).map((loss) => [loss.code, 'count' in loss ? loss.count : 1]),
      );
      expect(lost).toEqual({
        name: 1,
        spawn_points: cells.match(/[@pqyz]/g)?.length,
        flags: cells.match(/[PQ]/g)?.length,
        secret_walls: cells.match(/S/g)?.length,
      });
      expect(back?.rows.map((row) => row.replaceAll('@', '.'))).toEqual(
        map.rows.map((row) => row.replace(/[@pqyzPQ]/g, '.').replaceAll('S', 'D')),
      );
      expect(back && writeClassic(back)).toBe(file);
    }),
    RUNS,
  );
});

test('a classic file has its three keys, and the usual code of each cell', () => {
  const file = writeClassic({ name: 'Test', width: 4, height: 2, rows: ['@.DS', 'XBWk'] });
  expect(parse(file)).toEqual({
    rows: 2,
    cols: 4,
    map: [
      [0, 0, 3, 3],
      [28, 2, 29, 12],
    ],
  });
});

test('the largest map comes back from both formats', { timeout: 30_000 }, () => {
  const map = { name: 'Vast', width: 256, height: 256, rows: Array(256).fill('X.a.'.repeat(64)) };
  expect(reopen(mapFormat.write(map))).toEqual(map);
  expect(reopen(writeClassic(map))?.rows.map((row) => row.replaceAll('@', '.'))).toEqual(map.rows);
});

test('a file that was misread gives no draft', () => {
  expect(readFile('game: raycast\ngrid: |\n  ..?\n')).not.toHaveProperty('draft');
  expect(readFile('game: raycast\ncolour: red\ngrid: |\n  ...\n')).not.toHaveProperty('draft');
});

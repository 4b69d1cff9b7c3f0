import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { layoutOf } from './layout.ts';
import { checkMap } from './map-checks.ts';
import { loadFile, problemsOf, readFile } from './testing/map-files.ts';

/** Row n is on line n + 4. */
function classic(map: readonly (readonly number[])[]): string {
  const rows = map.map((row) => `  - [${row.join(', ')}]\n`).join('');
  return `rows: ${map.length}\ncols: ${map[0]?.length}\nmap:\n${rows}`;
}

const CODES = [
  [0, 0, 0, 28],
  [0, 3, 10, 0],
  [0, 0, 21, 2],
];
const CLEAN = classic(CODES);

test('every code has its cell, and is counted as it stands', () => {
  const codes = Array.from({ length: 30 }, (_, code) => code);
  const file = classic([codes, codes.map(() => 0)]);
  expect(loadFile(file).rows[0]?.replaceAll('@', '.')).toBe('.DBDLf+varmgk.1234.~tisuo...XW');
  expect(readFile(file)).toMatchObject({ facts: { seats: 16, counts: { walls: 3, doors: 3, items: 12 } } });
  expect(problemsOf(file)).toEqual(['4:100: unknown code 26 at row 0, column 26: it is taken for floor']);
});

test('open borders and a free-standing door play, in any style and order of keys', () => {
  expect(loadFile(CLEAN)).toEqual({ name: 'unnamed', width: 4, height: 3, rows: ['@@@X', '@Dm@', '@@iB'] });
  expect(problemsOf(CLEAN)).toEqual([]);
  expect(readFile(stringify({ map: CODES, cols: 4, rows: 3 }))).toEqual(readFile(CLEAN));
  expect(readFile(`game: raycast\n${CLEAN}`)).toEqual(readFile(CLEAN));
});

test('spawn points keep to the main area, and out of the vault', () => {
  const map = loadFile(classic([[0, 28, 0, 12, 0, 3, 0, 4, 0, 0, 17]]));
  expect(map.rows).toEqual(['.X@k@D@L..4']);
});

test('spawn points are spread out', () => {
  const { things } = layoutOf(loadFile(classic(Array(30).fill(Array(30).fill(0)))));
  const gaps = things.flatMap((a, index) =>
    things.slice(0, index).map((b) => Math.hypot(a.row - b.row, a.column - b.column)),
  );
  expect(things).toHaveLength(16);
  // An even four by four would be 9.7 apart, and choosing one at a time reaches at least about half of that.
  expect(Math.min(...gaps)).toBeGreaterThan(5);
});

test.each([
  ['1:7: rows is 4, but the map has 3 rows', CLEAN.replace('rows: 3', 'rows: 4')],
  ["2:7: cols is 5, but the map's rows have 4 cells", CLEAN.replace('cols: 4', 'cols: 5')],
  ['1:7: rows is 3, but the map has 2 rows', CLEAN.replace('  - [0, 3', '# - [0, 3')],
  ['4:5: row 0 has 3 cells, and should have 4', CLEAN.replace(', 28', '')],
  ['5:9: the code at row 1, column 1 must be a whole number', CLEAN.replace('3, 10', 'D, 10')],
  ['5:5: row 1 must be a list', CLEAN.replace('[0, 3, 10, 0]', '0 3 10 0')],
  ['1:1: the map has no "cols"', CLEAN.replace('cols: 4\n', '')],
  ['2:7: cols must be a whole number from 1 to 256', classic([Array(257).fill(0)])],
  ['4:3: there is no room for 2 players', classic([[0, 28, 0]])],
  ['4:3: there is no room for 2 players', classic([[5, 5, 5]])],
])('a fault says %j', (problem, file) => {
  expect(problemsOf(file)).toEqual([expect.stringContaining(problem)]);
  expect(readFile(file).ok).toBe(false);
});

test('the spawn points of any map can reach one another', () => {
  const row = fc.array(fc.constantFrom(0, 0, 0, 2, 3, 4, 8, 12, 24, -1), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(row), (rows) => {
      const map = loadFile(classic([...rows, Array(8).fill(0)]));
      const cutOff = checkMap(map).filter(({ message }) => message.includes('cut off'));
      expect(cutOff).toEqual([]);
    }),
    { seed: 1, numRuns: process.env.LONG_TESTS ? 10_000 : 100 },
  );
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { SYMBOLS } from './map.ts';
import { loadFile, problemsOf, readFile } from './testing/map-files.ts';

const ROWS = ['XXXXXXX', '@.kiL4X', 'X@tDaSB', 'XXXXXWW'];
const HEAD = 'game: raycast\nname: Año\n';

function block(rows: readonly string[]): string {
  return `${HEAD}grid: |\n${rows.map((row) => `  ${row}\n`).join('')}`;
}

const CLEAN = block(ROWS);
const LIST = `${HEAD}grid:\n${ROWS.map((row) => `  - "${row}"\n`).join('')}`;

test('a map loads, and is counted', () => {
  expect(readFile(CLEAN)).toEqual({
    ok: true,
    game: 'raycast',
    map: { name: 'Año', width: 7, height: 4, rows: ROWS },
    facts: {
      name: 'Año',
      seats: 5,
      width: 7,
      height: 4,
      counts: { walls: 17, doors: 3, items: 3 },
      lacks: [expect.stringContaining('a flag for team 0 (P)')],
    },
    errors: [],
    warnings: [],
  });
});

test.each<[string, string | Uint8Array]>([
  ['a list of rows', LIST],
  ['trailing spaces and tabs', CLEAN.replaceAll('X\n', 'X \t \n')],
  ['CRLF in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['a comment in Windows-1252', Buffer.concat([Buffer.from('# Año\n', 'latin1'), Buffer.from(CLEAN)])],
  ['blank lines around the grid', `${CLEAN.replace('|\n', '|+\n\n')}\n  \n`],
  ['no last line end', CLEAN.trimEnd()],
  ['comments', `#######\n${CLEAN.replace('|', '| # north is up')}# XXXXXXX\n#--------------\n`],
  ['JSON', JSON.stringify({ game: 'raycast', name: 'Año', grid: ROWS.join('\n') })],
])('a file reads the same with %s', (_, file) => {
  expect(readFile(file)).toEqual(readFile(CLEAN));
});

describe('a fault', () => {
  test.each([
    ['5:6', 'unknown symbol "?" at row 1, column 3: the symbols are', CLEAN.replace('kiL', 'k?L')],
    ['5:9', 'unknown symbol "🚪" at row 1, column 3', LIST.replace('kiL', 'k🚪L')],
    ['6:6', 'unknown symbol "?" at row 1', CLEAN.replace('|\n', '|\n\n').replace('kiL', 'k?L')],
    ['5:4', 'floor is "."', CLEAN.replace('@.k', '@ k')],
    ['5:3', 'the same indent', CLEAN.replace('@.k', ' @.k')],
    ['5:3', 'a tab', CLEAN.replace('@.k', '\t@.k')],
    ['5:1', 'a tab', CLEAN.replace('  @.k', '\t@.k')],
    ['5:1', 'indent', CLEAN.replace('  @.k', '@.k')],
    ['6:1', 'indent', CLEAN.replace('  X@t', ' X@t')],
    ['7:1', 'indent', CLEAN.replace('  XXXXXWW', 'XXXXXWW')],
    ['4:9', 'row 0 has 6 cells, and the others have 7', CLEAN.replace('XXXXXXX', 'XXXXXX')],
    ['6:10', 'row 2 has 8 cells', CLEAN.replace('SB', 'SBB')],
    ['6:3', 'row 2 is blank', CLEAN.replace('X@tDaSB', '       ')],
    ['7:3', 'a wall is X', CLEAN.replace('XXXXXWW', '#######')],
    ['7:1', 'takes this row for a comment', CLEAN.replace('  XXXXXWW', '#XXXXWW')],
    ['3:9', 'takes this row for a comment', CLEAN.replace('|\n  XXXXXXX', '| #######')],
    ['6:3', 'takes this row for a comment', LIST.replace('- "X@tDaSB"', '#@tDaS#')],
    ['4:5', 'begins a comment', LIST.replace('"XXXXXXX"', '#######')],
    ['5:5', 'put it in quotes', LIST.replaceAll('"', '')],
    ['3:7', 'folds these rows', CLEAN.replace('|', '>')],
    ['4:3', 'folds these rows', CLEAN.replace(' |', '')],
    ['3:7', 'the grid is empty', block([])],
    ['3:7', 'a "|" block, or a list', `${HEAD}grid: { a: b }`],
    ['3:7', '257 by 1, and may be 256 by 256', block(['@'.repeat(257)])],
    ['3:7', '1 by 257', block(Array(257).fill('@'))],
    ['3:7', 'over 2048 lines', block(Array(3000).fill('@'))],
    ['3:7', 'no spawn point', CLEAN.replaceAll('@', '.')],
    ['4:4', 'no room for 2 players', block(['X@t'])],
    ['1:1', 'has no "grid"', HEAD],
  ])('at %s says %j', (place, cause, file) => {
    expect(problemsOf(file)).toEqual([expect.stringContaining(cause)]);
    expect(problemsOf(file)[0]).toMatch(new RegExp(`^${place}: `));
    expect(readFile(file).ok).toBe(false);
  });

  test('that leaves the map playable is a warning at its character', () => {
    const file = CLEAN.replace('k', '.');
    expect(problemsOf(file)).toEqual([
      '5:7: the locked door at row 1, column 4 never opens: the map has no key',
    ]);
    expect(readFile(file).ok).toBe(true);
  });
});

test('the largest grid loads', () => {
  expect(loadFile(block(Array(256).fill('@.'.repeat(128))))).toMatchObject({ width: 256, height: 256 });
});

test('any grid reads back, in every style that keeps its lines', () => {
  const symbol = fc.constantFrom(...Object.values(SYMBOLS));
  const grids = fc
    .integer({ min: 2, max: 12 })
    .chain((width) =>
      fc
        .array(fc.string({ unit: symbol, minLength: width, maxLength: width }))
        .map((rows) => [...rows, '@'.repeat(width)]),
    );
  const styles = fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL' as const);
  fc.assert(
    fc.property(grids, styles, fc.boolean(), (rows, defaultStringType, listed) => {
      const grid = listed ? rows : rows.join('\n');
      const file = stringify({ game: 'raycast', grid }, { defaultStringType, defaultKeyType: 'PLAIN' });
      expect(loadFile(file).rows).toEqual(rows);
    }),
    { seed: 1, numRuns: process.env.LONG_TESTS ? 10_000 : 200 },
  );
});

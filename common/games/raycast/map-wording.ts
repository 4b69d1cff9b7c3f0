// What Fortaleza's map readers say, in English. Its editor's catalogue has the other languages.

import { type Phrase, phrasebook } from 'sala/game';
import { SYMBOLS } from './map.ts';
import type { Excess } from './map-limits.ts';

export const WORDING = {
  row: (row: number): string => `row ${row}`,
  cell: (row: number, column: number): string => `row ${row}, column ${column}`,

  folded_grid: (): string => 'YAML folds these rows into one line: write "grid: |", not ">" or nothing',
  grid_is_mapping: (): string => 'grid must be a "|" block, or a list of rows',
  empty_grid: (): string => 'the grid is empty: indent its rows below "grid: |"',
  grid_too_long: (lines: number, side: number): string =>
    `the grid has over ${lines} lines, and may be ${side} by ${side} at most`,
  grid_too_large: (width: number, height: number, side: number): string =>
    `the grid is ${width} by ${height}, and may be ${side} by ${side} at most`,
  blank_row: (row: number): string =>
    `row ${row} is blank: draw it, with "${SYMBOLS.floor}" for floor, or remove the line`,
  odd_row: (row: number, cells: number, usual: number): string =>
    `row ${row} has ${cells} cells, and the others have ${usual}`,
  row_is_comment: (): string =>
    `YAML takes this row for a comment, since it begins with #: a wall is ${SYMBOLS.grey_wall}`,
  unknown_symbol: (symbol: string, cell: string, hint: string): string =>
    `unknown symbol ${symbol} at ${cell}: ${hint}`,
  space_hint: (): string => `floor is "${SYMBOLS.floor}", and every row has the same indent`,
  tab_hint: (): string => 'a tab is no cell, and cannot indent a row',
  hash_hint: (): string => `a wall is ${SYMBOLS.grey_wall}, and a comment must stand outside the grid`,
  legend: (): string => `the symbols are ${Object.values(SYMBOLS).join(' ')}`,

  items: (): string => 'items',
  doors: (): string => 'doors',
  decorations: (): string => 'decorations',
  spawns: (): string => 'spawn points',
  too_many: (what: string, count: number, most: number): string =>
    `the map has ${count} ${what}, and a published one may have ${most} at most`,

  code_at: (cell: string): string => `the code at ${cell}`,
  unknown_code: (code: number, cell: string): string =>
    `unknown code ${code} at ${cell}: it is taken for floor`,
  wrong_rows: (stated: number, rows: number): string => `rows is ${stated}, but the map has ${rows} rows`,
  wrong_cols: (stated: number, cells: number): string =>
    `cols is ${stated}, but the map's rows have ${cells} cells`,
  wrong_row_length: (row: number, cells: number, width: number): string =>
    `row ${row} has ${cells} cells, and should have ${width}`,
};

export const say = phrasebook(WORDING);

export function sayExcess({ what, count, most }: Excess): Phrase {
  return say.too_many(say[what](), count, most);
}

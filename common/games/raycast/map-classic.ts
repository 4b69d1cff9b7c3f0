// The classic format: `rows`, `cols`, and a `map` of numbers, with no spawn points.

import { HEADER_KEYS, type MapNode, type Reading, say as sayOfAny } from 'sala/game';
import type { Cell } from './layout.ts';
import { SYMBOLS, type Tile } from './map.ts';
import { countSeats } from './map-checks.ts';
import { type Drawing, MAX_SIDE, usualLength } from './map-drawing.ts';
import { withSpawns } from './map-spawns.ts';
import { say } from './map-wording.ts';
import { SEATS } from './tuning.ts';

const KEYS = ['rows', 'cols', 'map'] as const;
const MAX_CODE = 2 ** 31 - 1;

export const TILES_BY_CODE: Readonly<Record<number, Tile>> = {
  0: 'floor',
  1: 'door',
  2: 'blue_wall',
  3: 'door',
  4: 'locked_door',
  5: 'food',
  6: 'medkit',
  7: 'blood',
  8: 'bullets',
  9: 'rocket_launcher',
  10: 'machine_gun',
  11: 'chain_gun',
  12: 'key',
  13: 'floor',
  14: 'cross',
  15: 'cup',
  16: 'chest',
  17: 'crown',
  18: 'floor',
  19: 'puddle',
  20: 'table',
  21: 'lamp',
  22: 'skeleton',
  23: 'tank',
  24: 'barrel',
  25: 'floor',
  27: 'floor',
  28: 'grey_wall',
  29: 'wood_wall',
};

/** Two of its three keys will do, so that the lack of the third is named. */
export function isClassic(keys: readonly string[]): boolean {
  return KEYS.filter((key) => keys.includes(key)).length >= 2;
}

function readSymbol(node: MapNode, { row, column }: Cell, reading: Reading): string {
  const cell = say.cell(row, column);
  const code = reading.integer(node, say.code_at(cell), -MAX_CODE, MAX_CODE) ?? 0;
  const tile = TILES_BY_CODE[code];
  if (!tile) reading.warn(node, say.unknown_code(code, cell));
  return SYMBOLS[tile ?? 'floor'];
}

function checkSide(node: MapNode | undefined, key: 'rows' | 'cols', actual: number, reading: Reading): void {
  const stated = reading.integer(node, key, 1, MAX_SIDE);
  if (node && stated !== undefined && stated !== actual)
    reading.error(node, say[`wrong_${key}`](stated, actual));
}

export function readClassic(root: MapNode, reading: Reading): Drawing | undefined {
  const fields = reading.fields(root, sayOfAny.the_map(), KEYS, [...HEADER_KEYS, 'name']);
  const name = reading.name(fields.name);
  const lists = reading.list(fields.map, 'map');
  const grid = fields.map;
  if (!grid || !lists) return undefined;
  const cells = lists.map((list, row) => reading.list(list, say.row(row)) ?? []);
  if (reading.errors.length > 0) return undefined;

  const height = cells.length;
  const lengths = cells.map((row) => row.length);
  const stated = fields.cols?.kind === 'text' ? Number(fields.cols.text) : 0;
  const width = lengths.includes(stated) ? stated : usualLength(lengths);
  checkSide(fields.rows, 'rows', height, reading);
  checkSide(fields.cols, 'cols', width, reading);
  for (const [row, list] of lists.entries()) {
    if (lengths[row] !== width) reading.error(list, say.wrong_row_length(row, lengths[row] ?? 0, width));
  }
  const rows = cells.map((nodes, row) =>
    nodes.map((node, column) => readSymbol(node, { row, column }, reading)).join(''),
  );
  if (reading.errors.length > 0) return undefined;

  const map = withSpawns({ name, width, height, rows });
  if (countSeats(map) < SEATS.min) {
    const message = `there is no room for ${SEATS.min} players: they need bare floor (0) to begin on`;
    reading.report(grid, { severity: 'error', message });
  }
  return { map, placeOf: (cell) => (cell && cells[cell.row]?.[cell.column]) ?? grid };
}

// Sala's own format, whose `grid` is a picture with one character a cell.

import {
  type Comment,
  HEADER_KEYS,
  type MapNode,
  type Phrase,
  type Place,
  quote,
  type Reading,
  say as sayOfAny,
} from 'sala/game';
import { TILES_BY_SYMBOL } from './map.ts';
import { type Drawing, MAX_SIDE, usualLength } from './map-drawing.ts';
import { say } from './map-wording.ts';

type TextNode = Extract<MapNode, { kind: 'text' }>;

interface Row {
  readonly text: string;
  placeOf(column: number): Place;
}

/** Well past the most rows, so that a grid which is only somewhat too large is told its size. */
const MAX_LINES = 8 * MAX_SIDE;
const HINTS: Readonly<Record<string, Phrase>> = {
  ' ': say.space_hint(),
  '\t': say.tab_hint(),
  '#': say.hash_hint(),
};

/** Told before the text is cut into rows, of which it may hold a million. */
function isFarTooLong(node: MapNode): boolean {
  const texts = node.kind === 'list' ? node.items : [node];
  const whole = texts.map((item) => (item.kind === 'text' ? item.text : '')).join('\n');
  return whole.split('\n', MAX_LINES + 1).length > MAX_LINES;
}

function linesOf(node: TextNode): Row[] {
  const { verbatim } = node;
  return node.text.split('\n').map((text, down) => ({
    text: text.trimEnd(),
    placeOf: (across) => (verbatim ? { line: verbatim.line + down, column: verbatim.column + across } : node),
  }));
}

function readBlock(node: TextNode, reading: Reading): Row[] | undefined {
  const lines = linesOf(node);
  if (!node.verbatim && /^\S+ \S/.test(node.text.trim())) {
    return reading.error(node, say.folded_grid());
  }
  const drawn = ({ text }: Row): boolean => text !== '';
  return lines.slice(Math.max(0, lines.findIndex(drawn)), lines.findLastIndex(drawn) + 1);
}

function readRows(node: MapNode, reading: Reading): Row[] | undefined {
  if (isFarTooLong(node)) {
    return reading.error(node, say.grid_too_long(MAX_LINES, MAX_SIDE));
  }
  if (node.kind === 'text') return readBlock(node, reading);
  if (node.kind === 'mapping') return reading.error(node, say.grid_is_mapping());
  const rows = node.items.flatMap((item, row) => {
    if (reading.text(item, say.row(row)) === undefined || item.kind !== 'text') return [];
    return linesOf({ ...item, text: item.text.trimEnd() });
  });
  return reading.errors.length === 0 ? rows : undefined;
}

/** Only its first fault is told, since one slip shifts the rest of a row. */
function checkRow({ text, placeOf }: Row, row: number, width: number, reading: Reading): void {
  const symbols = [...text];
  const column = symbols.findIndex((symbol) => !TILES_BY_SYMBOL.has(symbol));
  const symbol = symbols[column];
  if (symbol !== undefined) {
    const hint = HINTS[symbol] ?? say.legend();
    reading.error(placeOf(column), say.unknown_symbol(quote(symbol), say.cell(row, column), hint));
  } else if (text === '') {
    reading.error(placeOf(0), say.blank_row(row));
  } else if (text.length !== width) {
    reading.error(placeOf(Math.min(text.length, width)), say.odd_row(row, text.length, width));
  }
}

/** A row that begins with `#` is a comment to YAML, in a list or when indented less than its block. */
function checkComments(comments: readonly Comment[], width: number, reading: Reading): void {
  for (const comment of comments) {
    const { text } = comment;
    if (text.length === width && [...text].every((symbol) => symbol === '#' || TILES_BY_SYMBOL.has(symbol))) {
      reading.error(comment, say.row_is_comment());
    }
  }
}

export function readGrid(root: MapNode, reading: Reading, comments: readonly Comment[]): Drawing | undefined {
  const { grid, ...fields } = reading.fields(root, sayOfAny.the_map(), ['grid'], [...HEADER_KEYS, 'name']);
  const name = reading.name(fields.name);
  const rows = grid && readRows(grid, reading);
  if (!grid || !rows) return undefined;
  const height = rows.length;
  const width = usualLength(rows.map(({ text }) => text.length).filter((length) => length > 0));
  if (height === 0) return reading.error(grid, say.empty_grid());
  if (width > MAX_SIDE || height > MAX_SIDE) {
    return reading.error(grid, say.grid_too_large(width, height, MAX_SIDE));
  }
  for (const [index, row] of rows.entries()) checkRow(row, index, width, reading);
  const keyLine = (root.kind === 'mapping' && root.entries.get('grid')?.place.line) || grid.line;
  checkComments(
    comments.filter(({ line }) => line >= keyLine),
    width,
    reading,
  );
  return {
    map: { name, width, height, rows: rows.map(({ text }) => text) },
    placeOf: (cell) => (cell && rows[cell.row]?.placeOf(cell.column)) ?? grid,
  };
}

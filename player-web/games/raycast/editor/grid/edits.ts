// Changes to a map. Each gives a new map that shares the rows it left alone, and the very same map if it
// changed nothing, so that undo steps are small and a change is quick to find.

import type { Cell } from '#common/games/raycast/layout.ts';
import { type RaycastMap, SYMBOLS, type Tile } from '#common/games/raycast/map.ts';
import type { Area, Size, Symmetry } from './shapes.ts';

/** A rectangle of symbols that has been lifted from a map. */
export type Patch = Size & Pick<RaycastMap, 'rows'>;

function withRows(map: RaycastMap, rows: readonly string[]): RaycastMap {
  return rows.every((row, index) => row === map.rows[index]) ? map : { ...map, rows };
}

/** Cells off the map are ignored. */
export function paint(map: RaycastMap, cells: readonly Cell[], tile: Tile): RaycastMap {
  const symbol = SYMBOLS[tile];
  const touched = new Map<number, string[]>();
  for (const { row, column } of cells) {
    const before = map.rows[row];
    if (before?.[column] === undefined || before[column] === symbol) continue;
    const symbols = touched.get(row) ?? [...before];
    symbols[column] = symbol;
    touched.set(row, symbols);
  }
  return withRows(
    map,
    map.rows.map((symbols, row) => touched.get(row)?.join('') ?? symbols),
  );
}

export function solid({ width, height }: Size, tile: Tile): Patch {
  return { width, height, rows: new Array<string>(height).fill(SYMBOLS[tile].repeat(width)) };
}

/** The area must lie on the map. */
export function copy(map: RaycastMap, { row, column, width, height }: Area): Patch {
  const rows = map.rows.slice(row, row + height).map((symbols) => symbols.slice(column, column + width));
  return { width, height, rows };
}

/** What falls off the map is lost. */
export function paste(map: RaycastMap, patch: Patch, at: Cell): RaycastMap {
  const [from, to] = [Math.max(0, at.column), Math.min(map.width, at.column + patch.width)];
  if (from >= to) return map;
  const rows = map.rows.map((symbols, row) => {
    const piece = patch.rows[row - at.row]?.slice(from - at.column, to - at.column);
    return piece === undefined ? symbols : symbols.slice(0, from) + piece + symbols.slice(to);
  });
  return withRows(map, rows);
}

export function fillArea(map: RaycastMap, area: Area, tile: Tile): RaycastMap {
  return paste(map, solid(area, tile), area);
}

export function flip(patch: Patch, axis: keyof Symmetry): Patch {
  const rows =
    axis === 'down' ? patch.rows.toReversed() : patch.rows.map((row) => [...row].reverse().join(''));
  return { ...patch, rows };
}

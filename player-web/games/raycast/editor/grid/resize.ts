// A map's size: that of a new one, a change of it, and what the change would cost.

import type { Cell } from '#common/games/raycast/layout.ts';
import { isOneOf, type RaycastMap, SYMBOLS, tileAt, WALLS } from '#common/games/raycast/map.ts';
import { paint, paste, solid } from './edits.ts';
import { contains, outline, type Size, wholeOf } from './shapes.ts';

/** What stays in place: 0 is the top or the left, 0.5 the middle, and 1 the bottom or the right. */
export interface Anchor {
  readonly across: number;
  readonly down: number;
}

export interface Resizing extends Size {
  readonly anchor: Anchor;
  /** Whether the wall round the map follows its edge. */
  readonly walled: boolean;
}

export interface Loss {
  readonly walls: number;
  /** Doors, items, decorations and spawn points. */
  readonly things: number;
}

/** Odd, so that the mirrors have a middle row and column to put a door in. */
const FIRST_SIZE = { width: 25, height: 19 } as const;

/** A walled room with a spawn point at either end, which can be played as it is. */
export function newMap(name: string): RaycastMap {
  const { width, height } = FIRST_SIZE;
  const room = paint({ name, ...solid(FIRST_SIZE, 'floor') }, outline(wholeOf(FIRST_SIZE)), 'grey_wall');
  const spawns = [2, width - 3].map((column) => ({ row: (height - 1) / 2, column }));
  return paint(room, spawns, 'spawn');
}

/** Where the map's top left cell goes. */
export function shiftOf(map: Size, { width, height, anchor }: Resizing): Cell {
  return {
    row: Math.trunc((height - map.height) * anchor.down),
    column: Math.trunc((width - map.width) * anchor.across),
  };
}

function isWall(map: RaycastMap, { row, column }: Cell): boolean {
  return isOneOf(WALLS, tileAt(map, row, column));
}

/** The map without the walls of its rim, wherever the rim is going to move. */
function opened(map: RaycastMap, resizing: Resizing): RaycastMap {
  if (!resizing.walled) return map;
  const shift = shiftOf(map, resizing);
  const stays = ({ row, column }: Cell): boolean =>
    (row === 0 && shift.row === 0) ||
    (column === 0 && shift.column === 0) ||
    (row === map.height - 1 && row + shift.row === resizing.height - 1) ||
    (column === map.width - 1 && column + shift.column === resizing.width - 1);
  const moving = outline(wholeOf(map)).filter((cell) => isWall(map, cell) && !stays(cell));
  return paint(map, moving, 'floor');
}

export function resize(map: RaycastMap, resizing: Resizing): RaycastMap {
  if (map.width === resizing.width && map.height === resizing.height) return map;
  const blank = { name: map.name, ...solid(resizing, 'floor') };
  const moved = paste(blank, opened(map, resizing), shiftOf(map, resizing));
  if (!resizing.walled) return moved;
  const gaps = outline(wholeOf(moved)).filter(({ row, column }) => tileAt(moved, row, column) === 'floor');
  const corner = tileAt(map, 0, 0);
  return paint(moved, gaps, isOneOf(WALLS, corner) ? corner : 'grey_wall');
}

/** What would fall off the map. A rim that follows the edge is no loss. */
export function lossOf(map: RaycastMap, resizing: Resizing): Loss {
  const shift = shiftOf(map, resizing);
  const kept = { ...wholeOf(resizing), row: -shift.row, column: -shift.column };
  const inner = { row: 1, column: 1, width: map.width - 2, height: map.height - 2 };
  const loss = { walls: 0, things: 0 };
  map.rows.forEach((symbols, row) => {
    for (let column = 0; column < map.width; column++) {
      const cell = { row, column };
      if (symbols[column] === SYMBOLS.floor || contains(kept, cell)) continue;
      if (!isWall(map, cell)) loss.things++;
      else if (!resizing.walled || contains(inner, cell)) loss.walls++;
    }
  });
  return loss;
}

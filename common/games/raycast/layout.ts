// A map, indexed for the questions that movement, shots, bots and the renderer ask many times a tick.

import {
  DOORS,
  type DoorKind,
  FURNITURE,
  isOneOf,
  type RaycastMap,
  type Tile,
  tileAt,
  WALLS,
} from './map.ts';

/** What `cellAt` gives. A door is its index in `doors`, from 0 up, which is its index in the view too. */
export const OPEN = -1;
export const WALL = -2;
export const FURNISHED = -3;

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface DoorCell extends Cell {
  readonly kind: DoorKind;
  /** The axis along which its leaf lies and slides, through the middle of the cell. */
  readonly along: 'x' | 'y';
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly cells: Int32Array;
  readonly doors: readonly DoorCell[];
  /** Spawn points, items and decorations. */
  readonly things: readonly (Cell & { readonly tile: Tile })[];
}

/** A map never changes, so neither does its layout. */
const layouts = new WeakMap<RaycastMap, Layout>();

export function layoutOf(map: RaycastMap): Layout {
  const layout = layouts.get(map) ?? survey(map);
  layouts.set(map, layout);
  return layout;
}

export function cellAt({ width, height, cells }: Layout, row: number, column: number): number {
  const inside = row >= 0 && row < height && column >= 0 && column < width;
  return inside ? (cells[row * width + column] ?? WALL) : WALL;
}

function survey(map: RaycastMap): Layout {
  const { width, height } = map;
  const cells = new Int32Array(width * height).fill(OPEN);
  const doors: DoorCell[] = [];
  const things: (Cell & { tile: Tile })[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const tile = tileAt(map, row, column);
      const index = row * width + column;
      if (isOneOf(WALLS, tile)) {
        cells[index] = WALL;
      } else if (isOneOf(DOORS, tile)) {
        cells[index] = doors.push({ row, column, kind: tile, along: leafAxis(map, row, column) }) - 1;
      } else if (tile !== 'floor') {
        things.push({ row, column, tile });
        if (isOneOf(FURNITURE, tile)) cells[index] = FURNISHED;
      }
    }
  }
  return { width, height, cells, doors, things };
}

/** A leaf spans the gap between its walls. One that stands free lines up with its neighbours, or with x. */
export function leafAxis(map: RaycastMap, row: number, column: number): 'x' | 'y' {
  const hold = (down: number, across: number): number => {
    const tile = tileAt(map, row + down, column + across);
    return isOneOf(WALLS, tile) ? 3 : Number(isOneOf(DOORS, tile));
  };
  return hold(-1, 0) + hold(1, 0) > hold(0, -1) + hold(0, 1) ? 'y' : 'x';
}

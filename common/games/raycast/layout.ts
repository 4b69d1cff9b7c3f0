// A map, indexed for the questions that movement, shots, bots and the renderer ask many times a tick.
// Every round on the map shares it.

import {
  DOORS,
  type DoorKind,
  FLAGS,
  FURNITURE,
  ITEMS,
  isOneOf,
  isSpawn,
  type RaycastMap,
  type Tile,
  tileAt,
  WALLS,
} from './map.ts';
import type { DoorView, ItemView } from './view.ts';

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
  /** Spawn points, flags, items and decorations. */
  readonly things: readonly (Cell & { readonly tile: Tile })[];
  readonly spawns: Layout['things'];
  /** By team, where its flag stands. Empty unless the map has both. */
  readonly stands: readonly Cell[];
  /** How many of the doors are locked at first. */
  readonly locks: number;
  /** The doors and items as a round begins. An item's id is its cell's index, and they are in that order. */
  readonly shutDoors: readonly DoorView[];
  readonly items: readonly ItemView[];
  /** For each cell's index, and one past the last, how many items the cells before it have. */
  readonly itemsBefore: Int32Array;
}

/** A map never changes, so neither does its layout. */
const layouts = new WeakMap<RaycastMap, Layout>();

export function layoutOf(map: RaycastMap): Layout {
  const known = layouts.get(map);
  if (known) return known;
  const layout = survey(map);
  layouts.set(map, layout);
  return layout;
}

export function cellAt({ width, height, cells }: Layout, row: number, column: number): number {
  const inside = row >= 0 && row < height && column >= 0 && column < width;
  return inside ? (cells[row * width + column] ?? WALL) : WALL;
}

/** The map's own item in a cell that is inside it, whether or not that has been taken. */
export function itemAt({ width, items, itemsBefore }: Layout, { row, column }: Cell): ItemView | undefined {
  const id = row * width + column;
  const index = itemsBefore[id] ?? 0;
  return itemsBefore[id + 1] === index ? undefined : items[index];
}

/** The map's own items that are at most `reach` from a point along both axes, in order of id. */
export function itemsAround(layout: Layout, x: number, y: number, reach: number): ItemView[] {
  const { width, height, items, itemsBefore } = layout;
  const left = Math.max(0, Math.ceil(x - reach - 0.5));
  const right = Math.min(width, Math.floor(x + reach + 0.5));
  const bottom = Math.min(height, Math.floor(y + reach + 0.5));
  const found: ItemView[] = [];
  for (let row = Math.max(0, Math.ceil(y - reach - 0.5)); row < bottom; row++) {
    const end = itemsBefore[row * width + right] ?? 0;
    for (let index = itemsBefore[row * width + left] ?? end; index < end; index++) {
      found.push(items[index] as ItemView);
    }
  }
  return found;
}

function survey(map: RaycastMap): Layout {
  const { width, height } = map;
  const cells = new Int32Array(width * height).fill(OPEN);
  const doors: DoorCell[] = [];
  const things: (Cell & { tile: Tile })[] = [];
  const items: ItemView[] = [];
  const itemsBefore = new Int32Array(width * height + 1);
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
        if (isOneOf(ITEMS, tile)) items.push({ id: index, kind: tile, x: column + 0.5, y: row + 0.5 });
      }
      itemsBefore[index + 1] = items.length;
    }
  }
  const spawns = things.filter(({ tile }) => isSpawn(tile));
  const flags = FLAGS.flatMap((flag) => things.find(({ tile }) => tile === flag) ?? []);
  const stands = flags.length === FLAGS.length ? flags : [];
  const shutDoors = doors.map(({ row, column, kind }) => ({
    row,
    column,
    kind,
    locked: kind === 'locked_door',
    open: 0,
  }));
  const locks = shutDoors.filter(({ locked }) => locked).length;
  return { width, height, cells, doors, things, spawns, stands, locks, shutDoors, items, itemsBefore };
}

/** A leaf spans the gap between its walls. One that stands free lines up with its neighbours, or with x. */
export function leafAxis(map: RaycastMap, row: number, column: number): 'x' | 'y' {
  const hold = (down: number, across: number): number => {
    const tile = tileAt(map, row + down, column + across);
    return isOneOf(WALLS, tile) ? 3 : Number(isOneOf(DOORS, tile));
  };
  return hold(-1, 0) + hold(1, 0) > hold(0, -1) + hold(0, 1) ? 'y' : 'x';
}

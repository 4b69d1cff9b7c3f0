// A map, made ready for drawing: the texture on every face of every wall, and the light.

import { cellAt, type DoorCell, type Layout, layoutOf, WALL } from '#common/games/raycast/layout.ts';
import { isOneOf, type RaycastMap, tileAt, WALLS, type WallKind } from '#common/games/raycast/map.ts';
import type { Art, WallArt } from './art.ts';
import { bakeLight, type Light, type LightMap } from './light-map.ts';

/** The faces of a cell, by the way they look. */
export const WEST = 0;
export const EAST = 1;
export const NORTH = 2;
export const SOUTH = 3;
/** From a cell to the one that each face looks at. */
const OUTWARD = [
  { down: 0, across: -1 },
  { down: 0, across: 1 },
  { down: -1, across: 0 },
  { down: 1, across: 0 },
] as const;

export interface World {
  readonly art: Art;
  readonly layout: Layout;
  /** Cells to a row of `cells`. */
  readonly stride: number;
  /** The layout's cells with a rim of wall around them, at which every ray stops. */
  readonly cells: Int32Array;
  /** Four textures for each of `cells`. */
  readonly faces: Uint8Array;
  readonly light: LightMap;
}

const TORCH_SPACING = 6;
const ADORNED_ONE_IN = 6;
const STRENGTH = { lamp: 1.8, torch: 1.25 } as const;

export function prepareWorld(art: Art, map: RaycastMap): World {
  const layout = layoutOf(map);
  const { width, height, doors } = layout;
  const stride = width + 2;
  const cells = new Int32Array(stride * (height + 2));
  const faces = new Uint8Array(cells.length * 4);
  const lights: Light[] = layout.things
    .filter(({ tile }) => tile === 'lamp')
    .map(({ row, column }) => ({ x: column + 0.5, y: row + 0.5, strength: STRENGTH.lamp }));

  const dress = (wall: WallArt, row: number, column: number, face: number): number => {
    const { down, across } = OUTWARD[face] ?? OUTWARD[WEST];
    const before = cellAt(layout, row + down, column + across);
    const door = before >= 0 ? doors[before] : undefined;
    if (door && door.kind !== 'secret_wall' && door.along === (across ? 'x' : 'y')) return art.jamb;
    const luck = scatter(row, column, face);
    const pick = (textures: readonly number[]): number => textures[(luck >> 8) % textures.length] ?? 0;
    if (before === WALL || door) return pick(wall.plain);
    // Torches keep step along a wall, as if someone had hung them.
    const place = across ? row + scatter(0, column, face) : column + scatter(row, 0, face);
    if (place % TORCH_SPACING !== 0) return pick(luck % ADORNED_ONE_IN === 0 ? wall.adorned : wall.plain);
    lights.push({ x: column + (1 + across) / 2, y: row + (1 + down) / 2, strength: STRENGTH.torch });
    return wall.torch;
  };

  for (let row = -1; row <= height; row++) {
    for (let column = -1; column <= width; column++) {
      const index = (row + 1) * stride + column + 1;
      const cell = cellAt(layout, row, column);
      const door = cell >= 0 ? doors[cell] : undefined;
      const kind = door?.kind === 'secret_wall' ? disguise(map, door) : tileAt(map, row, column);
      cells[index] = cell;
      if (!isOneOf(WALLS, kind)) continue;
      for (let face = WEST; face <= SOUTH; face++) {
        faces[index * 4 + face] = dress(art.walls[kind], row, column, face);
      }
    }
  }
  const opaque = new Uint8Array(layout.cells.map((cell) => Number(cell === WALL || cell >= 0)));
  return { art, layout, stride, cells, faces, light: bakeLight({ width, height, opaque }, lights) };
}

/** The kind of the nearest wall, and first of all of the wall that it is a part of. */
function disguise(map: RaycastMap, { row, column, along }: DoorCell): WallKind {
  const ways = along === 'x' ? OUTWARD : OUTWARD.toReversed();
  for (let distance = 1; ; distance++) {
    for (const { down, across } of ways) {
      const tile = tileAt(map, row + down * distance, column + across * distance);
      if (isOneOf(WALLS, tile)) return tile;
    }
  }
}

/** A hash of 30 bits. */
function scatter(row: number, column: number, face: number): number {
  let hash =
    Math.imul(row + 7, 0x9e3779b1) ^ Math.imul(column + 13, 0x85ebca6b) ^ Math.imul(face + 1, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return (hash ^ (hash >>> 13)) >>> 2;
}

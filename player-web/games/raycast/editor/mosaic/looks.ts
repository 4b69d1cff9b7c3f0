// How a cell looks from above, which depends on its tile and on its neighbours, and on no other cell.

import { leafAxis } from '#common/games/raycast/layout.ts';
import {
  DOORS,
  isOneOf,
  type RaycastMap,
  SYMBOLS,
  type Tile,
  tileAt,
  WALLS,
} from '#common/games/raycast/map.ts';

/** A tile's index times `VARIANTS`, plus its variant. It is a number because every cell in sight needs one. */
export type Look = number;

const TILES = Object.keys(SYMBOLS) as Tile[];
const VARIANTS = 4;

/** Variants of the floor and of what stands on it: the sides on which a wall casts a shadow. */
export const SHADED = { north: 1, west: 2 } as const;
/** The variant of a wall whose south face shows. */
export const FACED = 1;
/** The variant of a door whose leaf runs from north to south. */
export const UPRIGHT = 1;

export function lookOf(tile: Tile, variant = 0): Look {
  return TILES.indexOf(tile) * VARIANTS + variant;
}

/** A secret wall's variant is the index in `WALLS` of what it passes for. */
export function partsOf(look: Look): { readonly tile: Tile; readonly variant: number } {
  return { tile: TILES[Math.floor(look / VARIANTS)] ?? 'floor', variant: look % VARIANTS };
}

function isMasonry({ rows }: RaycastMap, row: number, column: number): boolean {
  const symbol = rows[row]?.[column];
  return (
    symbol === SYMBOLS.grey_wall ||
    symbol === SYMBOLS.blue_wall ||
    symbol === SYMBOLS.wood_wall ||
    symbol === SYMBOLS.secret_wall
  );
}

export function lookAt(map: RaycastMap, row: number, column: number): Look {
  const tile = tileAt(map, row, column);
  if (isOneOf(WALLS, tile)) return lookOf(tile, isMasonry(map, row + 1, column) ? 0 : FACED);
  if (!isOneOf(DOORS, tile)) {
    const north = isMasonry(map, row - 1, column) ? SHADED.north : 0;
    return lookOf(tile, north + (isMasonry(map, row, column - 1) ? SHADED.west : 0));
  }
  const upright = leafAxis(map, row, column) === 'y';
  if (tile !== 'secret_wall') return lookOf(tile, upright ? UPRIGHT : 0);
  const beside = [-1, 1].map((by) =>
    upright ? tileAt(map, row + by, column) : tileAt(map, row, column + by),
  );
  return lookOf(tile, WALLS.indexOf(beside.find((other) => isOneOf(WALLS, other)) ?? 'grey_wall'));
}

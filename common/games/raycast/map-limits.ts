// The most that a published map may hold. A fuller one still opens and plays, since an earlier Sala may have accepted it.

import {
  DOORS,
  FLAGS,
  FURNITURE,
  ITEMS,
  ORNAMENTS,
  type RaycastMap,
  SPAWNS,
  SYMBOLS,
  type Tile,
} from './map.ts';

/** The largest shipped map has 81 items and 25 doors. */
export const MAP_LIMITS = { items: 2000, doors: 500, decorations: 2000, spawns: 200 } as const;

export type Limited = keyof typeof MAP_LIMITS;

export interface Excess {
  readonly what: Limited;
  readonly count: number;
  readonly most: number;
}

const TILES: Readonly<Record<Limited, readonly Tile[]>> = {
  items: ITEMS,
  doors: DOORS,
  decorations: [...FURNITURE, ...ORNAMENTS],
  spawns: [...SPAWNS, ...FLAGS],
};

export function excessesOf({ rows }: RaycastMap): Excess[] {
  const counts = new Map<string, number>();
  for (const row of rows) for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return (Object.keys(TILES) as Limited[]).flatMap((what) => {
    const count = TILES[what].reduce((sum, tile) => sum + (counts.get(SYMBOLS[tile]) ?? 0), 0);
    return count > MAP_LIMITS[what] ? { what, count, most: MAP_LIMITS[what] } : [];
  });
}

// Writes a map in the classic format, and tells what that format cannot hold.

import { FLAGS, type RaycastMap, SPAWNS, SYMBOLS, type Tile } from './map.ts';
import { planOf } from './map-areas.ts';
import { TILES_BY_CODE } from './map-classic.ts';

export type ClassicLoss =
  /** The file's name stands in for it. */
  | { readonly code: 'name' }
  /** They become floor, and whoever reads the file chooses others. */
  | { readonly code: 'spawn_points'; readonly count: number }
  /** They become floor. */
  | { readonly code: 'flags'; readonly count: number }
  /** They become doors, so that what they hide can still be reached. */
  | { readonly code: 'secret_walls'; readonly count: number };

export const TILE_CODES: Readonly<Partial<Record<Tile, number>>> = {
  ...Object.fromEntries(Object.entries(TILES_BY_CODE).map(([code, tile]) => [tile, Number(code)])),
  // These have several codes, or none.
  floor: 0,
  ...Object.fromEntries([...SPAWNS, ...FLAGS].map((tile) => [tile, 0])),
  door: 3,
  secret_wall: 3,
};

export function classicLosses({ name, rows }: RaycastMap): ClassicLoss[] {
  const cells = rows.join('');
  const count = (...tiles: Tile[]): number =>
    tiles.reduce((sum, tile) => sum + cells.split(SYMBOLS[tile]).length - 1, 0);
  const counted = [
    { code: 'spawn_points', count: count(...SPAWNS) },
    { code: 'flags', count: count(...FLAGS) },
    { code: 'secret_walls', count: count('secret_wall') },
  ] as const;
  return [...(name.trim() ? [{ code: 'name' } as const] : []), ...counted.filter((loss) => loss.count > 0)];
}

/** Only the format's three keys, since other programs read it. */
export function writeClassic(map: RaycastMap): string {
  const { width, height } = map;
  const codes = planOf(map).tiles.map((tile) => String(TILE_CODES[tile]).padStart(2));
  const rows = map.rows.map((_, row) => `  - [${codes.slice(row * width, (row + 1) * width).join(', ')}]\n`);
  return `rows: ${height}\ncols: ${width}\nmap:\n${rows.join('')}`;
}

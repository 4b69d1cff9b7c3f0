// A picture of each tile, for the palette and for the cursor that carries it.

import { TEXELS } from '#assets/raycast/art.ts';
import { SYMBOLS, type Tile, teamOfTile } from '#common/games/raycast/map.ts';
import { canvasOf, gallery } from '../../bitmaps.ts';
import { lookOf } from './looks.ts';
import { paintLook, spriteOf } from './tile-art.ts';

function drawIcon(tile: Tile): string {
  // A door is easier to know from the front than from above.
  const doors = { door: gallery.door, locked_door: gallery.lockedDoor };
  const bitmap = tile === 'door' || tile === 'locked_door' ? doors[tile] : spriteOf(tile);
  if (bitmap && tile !== 'spawn' && teamOfTile(tile) === undefined) return canvasOf(bitmap).toDataURL();
  const canvas = Object.assign(document.createElement('canvas'), { width: TEXELS, height: TEXELS });
  const context = canvas.getContext('2d');
  if (context) paintLook(context, lookOf(tile), TEXELS);
  return canvas.toDataURL();
}

/** As URLs. */
export const ICONS = Object.fromEntries(
  (Object.keys(SYMBOLS) as Tile[]).map((tile) => [tile, drawIcon(tile)]),
) as Readonly<Record<Tile, string>>;

// Paints one cell of the editor's map, or one tile of its palette, from the game's own art.

import { type Bitmap, TEXELS } from '#assets/raycast/art.ts';
import { teamLivery } from '#assets/raycast/gallery.ts';
import {
  FLAGS,
  FURNITURE,
  ITEMS,
  isOneOf,
  isSpawn,
  ORNAMENTS,
  type Tile,
  teamOfTile,
  WALLS,
  type WallKind,
} from '#common/games/raycast/map.ts';
import { drawShield } from '#web/games/raycast/plan/plan.ts';
import { canvasOf, gallery, liveryColour } from '../../bitmaps.ts';
import { stamp } from '../../plan/masonry.ts';
import { FACED, type Look, partsOf, SHADED, UPRIGHT } from './looks.ts';

/** Its unit is a cell. */
type Context = CanvasRenderingContext2D;

const MIDDLE = { x: 0.5, y: 0.5 } as const;
const INK = {
  gloom: '#1c1830a4',
  grid: '#ffffff26',
  door: '#59c9c0',
  locked_door: '#ffd23e',
  secret: '#f08cff',
  spawn: '#68dfa4',
  item: '#ffd488',
} as const;
/** Lighten each wall's texture, so that no wall is taken for floor. */
const WASHES = { grey_wall: '#d8cfc055', blue_wall: '#6f9de055', wood_wall: '#d8944a55' } as const;
/** The share of a wall's cell that shows its south face. */
const FACE = 0.22;
/** The share of a cell that a sprite's longer side takes. */
const SPRITE = 0.86;
/** Pixels to a cell, below which detail is noise and a plain mark says more. */
const LEGIBLE = 10;

function fill(context: Context, style: string, x = 0, y = 0, width = 1, height = 1): void {
  context.fillStyle = style;
  context.fillRect(x, y, width, height);
}

export function spriteOf(tile: Tile): Bitmap | undefined {
  if (isSpawn(tile)) return gallery.figure('pistol', 'stand', 0);
  if (isOneOf(FLAGS, tile)) return gallery.flags[FLAGS.indexOf(tile)]?.[0];
  if (isOneOf(ITEMS, tile)) return gallery.items[tile];
  return isOneOf(FURNITURE, tile) || isOneOf(ORNAMENTS, tile) ? gallery.decorations[tile][0] : undefined;
}

function paintWall(context: Context, kind: WallKind, faced: boolean): void {
  context.drawImage(canvasOf(gallery.walls[kind].plain[0]), 0, 0, 1, 1);
  fill(context, WASHES[kind], 0, 0, 1, faced ? 1 - FACE : 1);
  if (faced) fill(context, '#0005', 0, 1 - FACE, 1, FACE);
}

function paintSecret(context: Context, disguise: WallKind, size: number): void {
  paintWall(context, disguise, false);
  fill(context, size < LEGIBLE ? INK.secret : '#3a0a4a88');
  if (size < LEGIBLE) return;
  Object.assign(context, { strokeStyle: INK.secret, lineWidth: 0.08, lineCap: 'round' });
  context.stroke(new Path2D('M.36 .39a.14 .14 0 1 1 .21 .12q-.07 .04-.07 .1M.5 .76v.001'));
  context.lineCap = 'butt';
  context.setLineDash([0.23, 0.23]);
  context.lineDashOffset = 0.115;
  context.strokeRect(0.04, 0.04, 0.92, 0.92);
}

function paintFloor(context: Context, shaded: number, size: number): void {
  context.drawImage(canvasOf(gallery.floor), 0, 0, 1, 1);
  fill(context, INK.gloom);
  if (size < LEGIBLE) return;
  fill(context, INK.grid, 0, 0, 1, 1 / size);
  fill(context, INK.grid, 0, 0, 1 / size, 1);
  if (shaded & SHADED.north) fill(context, '#0006', 0, 0, 1, 0.2);
  if (shaded & SHADED.west) fill(context, '#0005', 0, 0, 0.2, 1);
}

function paintDoor(context: Context, kind: 'door' | 'locked_door', upright: boolean): void {
  if (upright) context.transform(0, 1, 1, 0, 0, 0);
  fill(context, INK[kind], 0, 0.24, 1, 0.52);
  context.drawImage(canvasOf(kind === 'door' ? gallery.door : gallery.lockedDoor), 0, 0.32, 1, 0.36);
  if (upright) context.transform(0, 1, 1, 0, 0, 0);
  if (kind === 'locked_door') stamp(context, gallery.icons.key, MIDDLE, 0.55);
}

function paintRing(context: Context, colour: string): void {
  Object.assign(context, { strokeStyle: colour, fillStyle: `${colour}50`, lineWidth: 0.07 });
  context.beginPath();
  context.arc(MIDDLE.x, MIDDLE.y, 0.43, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
}

/** Fills a square of `size` pixels at the top left of the canvas. */
export function paintLook(context: Context, look: Look, size: number): void {
  const { tile, variant } = partsOf(look);
  const sprite = spriteOf(tile);
  const team = teamOfTile(tile);
  const livery = team === undefined ? undefined : teamLivery(team);
  const ring = livery === undefined ? tile === 'spawn' && INK.spawn : liveryColour(livery);
  context.save();
  context.scale(size, size);
  Object.assign(context, { imageSmoothingEnabled: size < TEXELS, imageSmoothingQuality: 'high' });
  if (isOneOf(WALLS, tile)) paintWall(context, tile, variant === FACED);
  else if (tile === 'secret_wall') paintSecret(context, WALLS[variant] ?? 'grey_wall', size);
  else if (tile === 'door' || tile === 'locked_door') {
    paintFloor(context, 0, size);
    if (size < LEGIBLE) fill(context, INK[tile]);
    else paintDoor(context, tile, variant === UPRIGHT);
  } else paintFloor(context, variant, size);

  if (size < LEGIBLE && ring) fill(context, ring);
  else if (size < LEGIBLE && isOneOf(ITEMS, tile)) fill(context, INK.item, 0.15, 0.15, 0.7, 0.7);
  else if (sprite) {
    if (ring) paintRing(context, ring);
    // Pixel art blurs when it is enlarged smoothly.
    context.imageSmoothingEnabled = size * SPRITE < 1.5 * Math.max(sprite.width, sprite.height);
    stamp(context, sprite, MIDDLE, SPRITE, livery);
    if (team !== undefined && isSpawn(tile)) drawShield(context, { x: 0.76, y: 0.26, seat: 0, team }, 0.42);
  }
  context.restore();
}

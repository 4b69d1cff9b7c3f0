// Synthetic art whose pixels say what they show, and a way to photograph a small map with it.

import { type Bitmap, FIRST_GLOWING, TEXELS } from '#assets/raycast/art.ts';
import { createGallery, type Gallery, PALETTE, type Sprite } from '#assets/raycast/gallery.ts';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import { type Art, prepareArt } from '../art.ts';
import { drawFrame } from '../frame.ts';
import { type Camera, createScreen, EYE_HEIGHT, type Screen } from '../screen.ts';
import { shadePalette } from '../shades.ts';
import { SpriteList } from '../sprite-list.ts';
import { prepareWorld, type World } from '../world.ts';

const MARKS = [
  'wall left',
  'wall right',
  'blue',
  'door back',
  'door front',
  'locked',
  'jamb',
  'floor',
  'ceiling',
  'sprite left',
  'sprite right',
  'other sprite',
] as const;
export type Mark = (typeof MARKS)[number];

/** Glowing colours are the same in any light, so a pixel can be traced back to its mark. */
const SHADES = shadePalette(PALETTE);

function halves(left: Mark, right: Mark = left, width = TEXELS, height = TEXELS): Bitmap {
  const pixels = Uint8Array.from(
    { length: width * height },
    (_, at) => FIRST_GLOWING + MARKS.indexOf(at % width < width / 2 ? left : right),
  );
  return { width, height, pixels };
}

/** Half a cell wide, and three quarters of one high. */
export function cutOut(left: Mark, right: Mark = left): Sprite {
  return { ...halves(left, right, 32, 48), anchorX: 16, anchorY: 48 };
}

export const gallery = createGallery();

function markedGallery(): Gallery {
  const wall = (bitmap: Bitmap): Gallery['walls']['grey_wall'] => ({
    plain: [bitmap],
    adorned: [bitmap],
    torch: [bitmap],
  });
  const grey = wall(halves('wall left', 'wall right'));
  return {
    ...gallery,
    walls: { grey_wall: grey, wood_wall: grey, blue_wall: wall(halves('blue')) },
    door: halves('door back', 'door front'),
    lockedDoor: halves('locked'),
    jamb: halves('jamb'),
    floor: halves('floor'),
    ceiling: halves('ceiling'),
  };
}

const markedArt = prepareArt(markedGallery());

const tile = halves('floor', 'ceiling');
/** Underfoot and overhead alike, the half of a cell with the lower x is `floor`, and the other `ceiling`. */
export const tiledArt = prepareArt({ ...markedGallery(), floor: tile, ceiling: tile });

export function mapOf(rows: readonly string[]): RaycastMap {
  return { name: 'Test', width: rows[0]?.length ?? 0, height: rows.length, rows };
}

export interface Shot extends Partial<Camera> {
  readonly art?: Art;
  readonly screen?: Screen;
  /** For every door. */
  readonly open?: number;
  readonly sprites?: readonly { readonly image: Sprite; readonly x: number; readonly y: number }[];
}

export interface Photograph {
  readonly screen: Screen;
  readonly world: World;
  at(x: number, y: number): Mark | undefined;
  /** The marks along a row, each run of them once. By default, at eye level. */
  across(y?: number): (Mark | undefined)[];
  /** Pixels of a row or column whose marks start so. */
  wide(start: string, y?: number): number;
  high(start: string, x?: number): number;
}

export function photograph(rows: readonly string[], shot: Shot): Photograph {
  const { art = markedArt, screen = createScreen(320, 180), open = 0, sprites = [], ...camera } = shot;
  const world = prepareWorld(art, mapOf(rows));
  const list = new SpriteList();
  for (const { image, x, y } of sprites) Object.assign(list.add(image), { x, y });
  const doors = world.layout.doors.map(({ kind }) => ({ open, locked: kind === 'locked_door' }));
  drawFrame(
    screen,
    world,
    { x: 0.5, y: 0.5, angle: 0, eye: EYE_HEIGHT, flash: 0, ...camera },
    doors,
    list,
    0,
  );

  const { width, height, pixels } = screen;
  const at = (x: number, y: number): Mark | undefined =>
    MARKS[SHADES.indexOf(pixels[y * width + x] ?? 0, FIRST_GLOWING) - FIRST_GLOWING];
  const row = (y: number): (Mark | undefined)[] => Array.from({ length: width }, (_, x) => at(x, y));
  return {
    screen,
    world,
    at,
    across: (y = height >> 1) => row(y).filter((mark, x, all) => x === 0 || mark !== all[x - 1]),
    wide: (start, y = height >> 1) => row(y).filter((mark) => mark?.startsWith(start)).length,
    high: (start, x = width >> 1) =>
      Array.from({ length: height }, (_, y) => at(x, y)).filter((mark) => mark?.startsWith(start)).length,
  };
}

/** Whether two screens hold the same pixels. Far quicker than a deep comparison. */
export function samePixels(one: Screen, other: Screen): boolean {
  return one.pixels.every((pixel, index) => pixel === other.pixels[index]);
}

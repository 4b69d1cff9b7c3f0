// Paints the floor and ceiling around the walls, in runs along rows: a row is all at one depth.

import { TEXELS } from '#assets/raycast/art.ts';
import { textureStart } from './atlas.ts';
import { lightAt } from './light-map.ts';
import type { Screen } from './screen.ts';
import { flashAt, keptAt, levelOf } from './shades.ts';
import { paintBroad, paintFine } from './stretch.ts';
import type { World } from './world.ts';

/** Pixels between readings of the light map. */
const STRETCH = 32;
/** From this many pixels to a texel, its edges can move by one without the eye seeing it. */
const BROAD_TEXEL = 2.5;
/** The 256ths of its light that the ceiling keeps. */
const CEILING_LIGHT = 216;
/** Places have 20 bits of fraction. */
const ONE = 1 << 20;

/** Where the walls' outline steps in, runs begin, and where it steps out they are painted. */
export function drawPlanes(screen: Screen, world: World): void {
  const { width, height, runStarts, columns } = screen;
  let top = 0;
  let bottom = height;
  for (let x = 0; x <= width; x++) {
    const nextTop = x < width ? (columns.top[x] ?? 0) : 0;
    const nextBottom = x < width ? (columns.bottom[x] ?? 0) : height;
    while (top < nextTop) runStarts[top++] = x;
    while (top > nextTop) drawRun(screen, world, --top, x);
    while (bottom > nextBottom) runStarts[--bottom] = x;
    while (bottom < nextBottom) drawRun(screen, world, bottom++, x);
  }
}

function drawRun(screen: Screen, { art, light }: World, row: number, end: number): void {
  const { width, height, focal, pixels, viewpoint, stretch } = screen;
  const { aheadX, aheadY, eye } = viewpoint;
  const begin = screen.runStarts[row] ?? 0;
  const below = row + 0.5 - height / 2;
  const isFloor = below > 0;
  const pixel = (isFloor ? eye : eye - 1) / below;
  const depth = pixel * focal;
  const right = (begin + 0.5 - width / 2) * pixel;
  const stepX = (-aheadY * pixel * ONE) | 0;
  const stepY = (aheadX * pixel * ONE) | 0;
  let x = ((viewpoint.x + aheadX * depth - aheadY * right) * ONE) | 0;
  let y = ((viewpoint.y + aheadY * depth + aheadX * right) * ONE) | 0;

  // Rows lie much further apart than a row's pixels do. Half of that spacing is still sharp, and calm.
  const density = Math.min((TEXELS * depth) / Math.abs(below) / 2, TEXELS) | 0;
  const far = (depth * 256) | 0;
  const kept = isFloor ? keptAt(far) : (keptAt(far) * CEILING_LIGHT) >> 8;
  const flash = flashAt(far, (viewpoint.flash * 256) | 0);
  const broad = pixel * TEXELS * BROAD_TEXEL <= 1;
  stretch.texture = textureStart(isFloor ? art.floor : art.ceiling, density);
  stretch.step = ((((stepY + 16) >> 5) << 17) + (((stepX + 16) >> 5) << 2)) >> 2;
  stretch.nextLevel = levelOf(lightAt(light, x >> 12, y >> 12), kept, flash);

  for (let column = begin; column < end; ) {
    // Pairs start on multiples of 8, so that they line up from row to row.
    const paired = broad && (column & 7) === 0 && end - column >= 8;
    const room = paired ? 2 * STRETCH : broad ? 8 - (column & 7) : STRETCH;
    const count = Math.min(end - column, room) & (paired ? ~7 : ~0);
    stretch.first = row * width + column;
    stretch.count = count;
    stretch.place = (((y >> 5) & 0x7fff) << 15) | ((x >> 5) & 0x7fff);
    x = (x + Math.imul(stepX, count)) | 0;
    y = (y + Math.imul(stepY, count)) | 0;
    stretch.level = stretch.nextLevel;
    stretch.nextLevel = levelOf(lightAt(light, x >> 12, y >> 12), kept, flash);
    if (paired) paintBroad(pixels, art, stretch);
    else paintFine(pixels, art, stretch);
    column += count;
  }
}

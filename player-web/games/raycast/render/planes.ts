// Paints the floor and ceiling around the walls, in runs along rows: a row is all at one depth.

import { TEXELS } from '#assets/raycast/art.ts';
import { textureStart } from './atlas.ts';
import { lightAt } from './light-map.ts';
import type { Screen } from './screen.ts';
import { flashAt, keptAt, levelOf } from './shades.ts';
import type { World } from './world.ts';

/** Pixels between readings of the light map. */
const STRETCH = 32;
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
  const { width, height, focal, pixels, viewpoint } = screen;
  const { aheadX, aheadY, eye } = viewpoint;
  const { shades } = art;
  const { texels } = art.atlas;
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
  const texture = textureStart(isFloor ? art.floor : art.ceiling, density) | 0;
  const far = (depth * 256) | 0;
  const kept = isFloor ? keptAt(far) : (keptAt(far) * CEILING_LIGHT) >> 8;
  const flash = flashAt(far, (viewpoint.flash * 256) | 0);
  // Within a cell, y and x take 16 bits each of one number, and one addition moves both.
  const step = ((((stepY + 8) >> 4) << 16) + ((stepX + 8) >> 4)) | 0;

  let level = levelOf(lightAt(light, x >> 12, y >> 12), kept, flash) | 0;
  let at = (Math.imul(row, width) + begin) | 0;
  for (let left = end - begin; left > 0; left -= STRETCH) {
    const count = Math.min(left, STRETCH);
    const stop = (at + count) | 0;
    let place = ((y >> 4) << 16) | ((x >> 4) & 0xffff);
    x = (x + Math.imul(stepX, count)) | 0;
    y = (y + Math.imul(stepY, count)) | 0;
    const nextLevel = levelOf(lightAt(light, x >> 12, y >> 12), kept, flash) | 0;
    const rise = (((nextLevel - level) << 2) / count) | 0;
    for (const last = (stop - 3) | 0; at < last; at = (at + 4) | 0) {
      const shade = level & ~255;
      pixels[at] = shades[shade | (texels[texture | texelAt(place)] ?? 0)] ?? 0;
      place = (place + step) | 0;
      pixels[(at + 1) | 0] = shades[shade | (texels[texture | texelAt(place)] ?? 0)] ?? 0;
      place = (place + step) | 0;
      pixels[(at + 2) | 0] = shades[shade | (texels[texture | texelAt(place)] ?? 0)] ?? 0;
      place = (place + step) | 0;
      pixels[(at + 3) | 0] = shades[shade | (texels[texture | texelAt(place)] ?? 0)] ?? 0;
      place = (place + step) | 0;
      level = (level + rise) | 0;
    }
    for (; at < stop; at = (at + 1) | 0) {
      pixels[at] = shades[(level & ~255) | (texels[texture | texelAt(place)] ?? 0)] ?? 0;
      place = (place + step) | 0;
    }
    level = nextLevel;
  }
}

/** The top six bits of x choose the column, and those of y the texel in it. */
const texelAt = (place: number): number => ((place >> 4) & 0xfc0) | (place >>> 26);

// Paints a picture at any size, in the columns where no wall is nearer.

import type { Sprite } from '#assets/raycast/gallery.ts';
import { paintBand } from './band.ts';
import type { Screen } from './screen.ts';

/** Paints at `screen.placing`, with the shades of one level. */
export function stamp(screen: Screen, image: Sprite, shades: Uint32Array, level: number): void {
  const { x, scale, depth } = screen.placing;
  const walls = screen.columns.depth;
  const left = x - image.anchorX * scale;
  const end = Math.min(screen.width, Math.ceil(left + image.width * scale - 0.5)) | 0;
  for (let column = Math.max(0, Math.ceil(left - 0.5)) | 0; column < end; column++) {
    const begin = column;
    while (column < end && (walls[column] ?? 0) > depth) column++;
    if (column > begin) stampColumns(screen, image, shades, level << 8, begin, column);
  }
}

function stampColumns(
  screen: Screen,
  image: Sprite,
  shades: Uint32Array,
  shade: number,
  begin: number,
  end: number,
): void {
  const { width, height, placing, band } = screen;
  const { scale } = placing;
  const top = placing.y - image.anchorY * scale - 0.5;
  const bottom = Math.min(height, Math.ceil(top + image.height * scale)) | 0;
  // A hair short, so that rounding never carries the last pixel into the next row of texels.
  const start = Math.max(0, (image.anchorX + (begin + 0.5 - placing.x) / scale) * 0x10000 - 1) | 0;
  band.count = end - begin;
  band.step = (0x10000 / scale) | 0;
  band.shade = shade;
  for (let row = Math.max(0, Math.ceil(top)) | 0; row < bottom; row += band.rows) {
    const texelRow = Math.min(((row - top) / scale) | 0, image.height - 1);
    band.first = row * width + begin;
    band.rows = Math.max(Math.min(Math.ceil(top + (texelRow + 1) * scale) | 0, bottom) - row, 1);
    band.source = (Math.imul(texelRow, image.width) << 16) + start;
    paintBand(screen.pixels, width, image.pixels, shades, band);
  }
}

// Paints a picture at any size, in the columns where no wall is nearer. A row of texels that is several
// pixels high is painted once and copied down, so that near things cost little more than far ones.

import type { Sprite } from '#assets/raycast/gallery.ts';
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
  { width, height, pixels, placing }: Screen,
  image: Sprite,
  shades: Uint32Array,
  shade: number,
  begin: number,
  end: number,
): void {
  const { scale } = placing;
  const texels = image.pixels;
  const top = placing.y - image.anchorY * scale - 0.5;
  const bottom = Math.min(height, Math.ceil(top + image.height * scale)) | 0;
  // Texels, with 16 bits of fraction.
  const step = (0x10000 / scale) | 0;
  const start = Math.max(0, (image.anchorX + (begin + 0.5 - placing.x) / scale) * 0x10000 - 1) | 0;
  for (let row = Math.max(0, Math.ceil(top)) | 0; row < bottom; ) {
    const texelRow = Math.min(((row - top) / scale) | 0, image.height - 1);
    const nextRow = Math.min(Math.max(Math.ceil(top + (texelRow + 1) * scale) | 0, row + 1), bottom);
    const copies = Math.imul(nextRow - row, width);
    const stop = (Math.imul(row, width) + end) | 0;
    let source = ((Math.imul(texelRow, image.width) << 16) + start) | 0;
    for (let at = (Math.imul(row, width) + begin) | 0; at < stop; at = (at + 1) | 0) {
      const run = at;
      for (; at < stop; at = (at + 1) | 0) {
        const index = texels[source >> 16] ?? 0;
        source = (source + step) | 0;
        if (index === 0) break;
        pixels[at] = shades[shade | index] ?? 0;
      }
      if (at === run) continue;
      for (let down = width; down < copies; down += width) pixels.copyWithin(run + down, run, at);
    }
    row = nextRow;
  }
}

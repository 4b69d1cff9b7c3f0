// The innermost loops of the floor and ceiling: a short stretch of one row, under evenly changing light.
// Half of a frame's time is spent here, so they are unrolled, and small enough to run in registers.

import type { Art } from './art.ts';

/** Reused for every stretch. Its numbers all fit 31 bits, which no engine needs to box. */
export class Stretch {
  /** In the screen's pixels. */
  first = 0;
  count = 0;
  /** Where the texture starts in the atlas. */
  texture = 0;
  /** Within a cell, y and x take 15 bits each of one number, so that one addition moves both. */
  place = 0;
  step = 0;
  /** In 256ths, at its first pixel and after its last. */
  level = 0;
  nextLevel = 0;
}

/** With the place moved up to fill 32 bits, the top six of x choose the column and those of y the texel. */
const texelAt = (place: number): number => ((place >> 5) & 0xfc0) | (place >>> 26);

export function paintFine(pixels: Uint32Array, { shades, atlas: { texels } }: Art, stretch: Stretch): void {
  const texture = stretch.texture | 0;
  const step = stretch.step << 2;
  const rise = (((stretch.nextLevel - stretch.level) << 2) / stretch.count) | 0;
  const stop = (stretch.first + stretch.count) | 0;
  let at = stretch.first | 0;
  let place = stretch.place << 2;
  let level = stretch.level | 0;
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
}

/** For rows whose texels are several pixels wide: each look-up fills two. `count` is a multiple of 8. */
export function paintBroad(pixels: Uint32Array, { shades, atlas: { texels } }: Art, stretch: Stretch): void {
  const texture = stretch.texture | 0;
  const step = stretch.step << 3;
  const rise = (((stretch.nextLevel - stretch.level) << 3) / stretch.count) | 0;
  const stop = (stretch.first + stretch.count) | 0;
  let place = stretch.place << 2;
  let level = stretch.level | 0;
  for (let at = stretch.first | 0; at < stop; at = (at + 8) | 0) {
    const shade = level & ~255;
    pixels[at] = pixels[(at + 1) | 0] = shades[shade | (texels[texture | texelAt(place)] ?? 0)] ?? 0;
    place = (place + step) | 0;
    pixels[(at + 2) | 0] = pixels[(at + 3) | 0] =
      shades[shade | (texels[texture | texelAt(place)] ?? 0)] ?? 0;
    place = (place + step) | 0;
    pixels[(at + 4) | 0] = pixels[(at + 5) | 0] =
      shades[shade | (texels[texture | texelAt(place)] ?? 0)] ?? 0;
    place = (place + step) | 0;
    pixels[(at + 6) | 0] = pixels[(at + 7) | 0] =
      shades[shade | (texels[texture | texelAt(place)] ?? 0)] ?? 0;
    place = (place + step) | 0;
    level = (level + rise) | 0;
  }
}

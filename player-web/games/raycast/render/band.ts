// The innermost loops of a sprite: one row of texels, however many pixels high. It is painted once and
// copied down, so that near things cost little more than far ones.

/** Reused for every band. */
export class Band {
  /** Its top left in the screen's pixels, and its size. */
  first = 0;
  count = 0;
  rows = 0;
  /** The first texel, and texels to a pixel, with 16 bits of fraction. */
  source = 0;
  step = 0;
  /** Where its level starts in the shades. */
  shade = 0;
}

export function paintBand(
  pixels: Uint32Array,
  width: number,
  texels: Uint8Array,
  shades: Uint32Array,
  band: Band,
): void {
  const shade = band.shade | 0;
  const step = band.step | 0;
  const stop = (band.first + band.count) | 0;
  const copies = Math.imul(band.rows, width);
  let source = band.source | 0;
  let at = band.first | 0;
  while (at < stop) {
    for (; at < stop && texels[source >> 16] === 0; at = (at + 1) | 0) source = (source + step) | 0;
    const run = at;
    for (; at < stop; at = (at + 1) | 0) {
      const index = texels[source >> 16] ?? 0;
      if (index === 0) break;
      source = (source + step) | 0;
      pixels[at] = shades[shade | index] ?? 0;
    }
    if (at === run) return;
    for (let down = width; down < copies; down += width) pixels.copyWithin(run + down, run, at);
  }
}

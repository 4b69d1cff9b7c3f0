// Every palette colour at every level of light, so that shading a texel is one look-up. Little light is
// cold and much is warm, which is all it takes to make a pool of torchlight.

import { FIRST_GLOWING } from '#assets/raycast/art.ts';

export const LEVELS = 128;
/** The level at which the art looks as it was drawn. */
export const FULL_LIGHT = 72;
/** The most that a sprite is lit. Their colours are bright already, and would run together beyond it. */
export const BRIGHTEST_SPRITE = 82;

/** What red, green and blue are multiplied by, at even steps from the lowest level to the highest. */
const TINTS = [
  [0.03, 0.03, 0.08],
  [0.26, 0.29, 0.42],
  [0.62, 0.63, 0.72],
  [1.06, 0.95, 0.82],
  [1.52, 1.22, 0.84],
  [1.95, 1.5, 0.94],
] as const;

/** Cells at which the dark has taken half of what it will, and the share of light that it never takes. */
const GLOOM = { distance: 7.5, spared: 0.38 } as const;
/** Levels that a muzzle flash adds close by, and the cells at which it adds half. */
const FLASH = { levels: 22, distance: 3 } as const;

/** Pixels by `level * 256 + index`, from a palette of 0xRRGGBB. */
export function shadePalette(palette: readonly number[]): Uint32Array {
  const bytes = new Uint8ClampedArray(LEVELS * 256 * 4).fill(255);
  for (let level = 0; level < LEVELS; level++) {
    const along = (level / LEVELS) * (TINTS.length - 1);
    for (let channel = 0; channel < 3; channel++) {
      const from = TINTS[Math.floor(along)]?.[channel] ?? 1;
      const tint = from + ((TINTS[Math.ceil(along)]?.[channel] ?? 1) - from) * (along % 1);
      for (let index = 0; index < 256; index++) {
        const value = ((palette[index] ?? 0) >> (16 - 8 * channel)) & 255;
        bytes[(level * 256 + index) * 4 + channel] = index < FIRST_GLOWING ? value * tint : value;
      }
    }
  }
  return new Uint32Array(bytes.buffer);
}

/** The 256ths of its light that a thing keeps, at a depth in 256ths of a cell. */
export function keptAt(depth: number): number {
  const far = depth / (256 * GLOOM.distance);
  return (256 * (GLOOM.spared + (1 - GLOOM.spared) / (1 + far * far))) | 0;
}

/** The 256ths of a level that a flash adds, with its strength and the depth in 256ths too. */
export function flashAt(depth: number, strength: number): number {
  const far = depth / (256 * FLASH.distance);
  return ((strength * FLASH.levels) / (1 + far * far)) | 0;
}

/** The level of a thing, in 256ths, from its baked light and the two figures above. */
export function levelOf(light: number, kept: number, flash: number): number {
  return Math.min((Math.imul(light, kept) >> 8) + flash, (LEVELS - 1) << 8);
}

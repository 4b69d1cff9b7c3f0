// Every texture in one array, column by column, each followed by coarser copies of itself. A far or
// slanting surface shows a coarse copy, since it would sparkle if it skipped texels.

import { type Bitmap, LIVERY, TEXELS } from '#assets/raycast/art.ts';

/** Each copy averages blocks twice as wide as the last, but keeps the size, so one loop draws them all. */
const COPIES = 5;
const AREA = TEXELS * TEXELS;

/** A texture is known by its number, and the frames of a moving one are numbered in a row. */
export interface Atlas {
  readonly texels: Uint8Array;
  /** How many frames start at each number. */
  readonly frames: Uint8Array;
}

export function buildAtlas(textures: readonly (readonly Bitmap[])[], palette: readonly number[]): Atlas {
  const bitmaps = textures.flat();
  const texels = new Uint8Array(bitmaps.length * COPIES * AREA);
  bitmaps.forEach((bitmap, texture) => {
    if (bitmap.width !== TEXELS || bitmap.height !== TEXELS) {
      throw new RangeError(`A texture is ${TEXELS} pixels square, not ${bitmap.width}x${bitmap.height}.`);
    }
    // Its own colours only, so that grey stone never averages to a brown.
    const colours = [...new Set(bitmap.pixels)];
    const matte = colours.filter((index) => index < LIVERY.first);
    for (let copy = 0; copy < COPIES; copy++) {
      const side = 1 << copy;
      for (let x = 0; x < TEXELS; x += side) {
        for (let y = 0; y < TEXELS; y += side) {
          const block = blockAt(bitmap, x, y, side);
          const dull = block.every((index) => index < LIVERY.first);
          const index = side === 1 ? (block[0] ?? 0) : average(block, dull ? matte : colours, palette);
          for (let column = x; column < x + side; column++) {
            const start = (texture * COPIES + copy) * AREA + column * TEXELS + y;
            texels.fill(index, start, start + side);
          }
        }
      }
    }
  });
  return { texels, frames: Uint8Array.from(textures.flatMap((all) => all.map(() => all.length))) };
}

/** Where a texture starts in `texels`, in the finest copy that suits so many texels to a pixel. */
export function textureStart(texture: number, texelsPerPixel: number): number {
  const copy = Math.min(31 - Math.clz32(texelsPerPixel | 1), COPIES - 1);
  return (texture * COPIES + copy) * AREA;
}

function blockAt({ pixels }: Bitmap, x: number, y: number, side: number): number[] {
  const block: number[] = [];
  for (let row = y; row < y + side; row++) {
    for (let column = x; column < x + side; column++) block.push(pixels[row * TEXELS + column] ?? 0);
  }
  return block;
}

function average(block: readonly number[], choices: readonly number[], palette: readonly number[]): number {
  const channel = (index: number, shift: number): number => ((palette[index] ?? 0) >> shift) & 255;
  const mean = (shift: number): number =>
    block.reduce((sum, index) => sum + channel(index, shift), 0) / block.length;
  const [red, green, blue] = [mean(16), mean(8), mean(0)];
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (const index of choices) {
    const error =
      (channel(index, 16) - red) ** 2 + (channel(index, 8) - green) ** 2 + (channel(index, 0) - blue) ** 2;
    if (error < least) [nearest, least] = [index, error];
  }
  return nearest;
}

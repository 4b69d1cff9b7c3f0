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
    const average = averager(bitmap, palette);
    for (let copy = 0; copy < COPIES; copy++) {
      const [side, start] = [1 << copy, (texture * COPIES + copy) * AREA];
      for (let x = 0; x < TEXELS; x += side) {
        const column = start + x * TEXELS;
        for (let y = 0; y < TEXELS; y += side) {
          const index = side === 1 ? (bitmap.pixels[y * TEXELS + x] ?? 0) : average(x, y, side);
          for (let row = y; row < y + side; row++) texels[column + row] = index;
        }
        for (let next = 1; next < side; next++)
          texels.copyWithin(column + next * TEXELS, column, column + TEXELS);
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

/** Gives the nearest to a block's mean of the bitmap's own colours, so that grey stone never averages to a brown. */
function averager(
  { pixels }: Bitmap,
  palette: readonly number[],
): (x: number, y: number, side: number) => number {
  const colours = [...new Set(pixels)];
  const matte = colours.filter((index) => index < LIVERY.first);
  return (x, y, side) => {
    let red = 0;
    let green = 0;
    let blue = 0;
    let highest = 0;
    for (let row = y; row < y + side; row++) {
      for (let column = x; column < x + side; column++) {
        const index = pixels[row * TEXELS + column] ?? 0;
        const colour = palette[index] ?? 0;
        red += colour >> 16;
        green += (colour >> 8) & 255;
        blue += colour & 255;
        if (index > highest) highest = index;
      }
    }
    const count = side * side;
    return nearest(
      highest < LIVERY.first ? matte : colours,
      palette,
      red / count,
      green / count,
      blue / count,
    );
  };
}

function nearest(
  choices: readonly number[],
  palette: readonly number[],
  red: number,
  green: number,
  blue: number,
): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (const index of choices) {
    const colour = palette[index] ?? 0;
    const error =
      ((colour >> 16) - red) ** 2 + (((colour >> 8) & 255) - green) ** 2 + ((colour & 255) - blue) ** 2;
    if (error >= least) continue;
    best = index;
    least = error;
  }
  return best;
}

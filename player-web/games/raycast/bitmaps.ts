// The game's art, for the parts of the page that are not raycast: the HUD and the plans.

import type { Bitmap } from '#assets/raycast/art.ts';
import { createGallery, LIVERIES, PALETTE, paletteIn } from '#assets/raycast/gallery.ts';

export const gallery = createGallery();

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function liveryColour(livery: number): string {
  return cssColour(LIVERIES[livery]?.colour ?? 0xffffff);
}

/** Gives the canvas the bitmap's size and pixels, in a livery if there is one. */
export function paintBitmap(canvas: HTMLCanvasElement, bitmap: Bitmap, worn?: number): HTMLCanvasElement {
  const { width, height, pixels } = bitmap;
  const livery = LIVERIES[worn ?? -1];
  const palette = livery ? paletteIn(livery) : PALETTE;
  const image = new ImageData(width, height);
  const bytes = new DataView(image.data.buffer);
  pixels.forEach((index, at) => {
    if (index !== 0) bytes.setUint32(at * 4, ((palette[index] ?? 0) << 8) | 0xff);
  });
  Object.assign(canvas, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

/** A bitmap never changes, so neither do its canvases. They are by livery. */
const canvases = new WeakMap<Bitmap, Map<number | undefined, HTMLCanvasElement>>();

export function canvasOf(bitmap: Bitmap, livery?: number): HTMLCanvasElement {
  const known = canvases.get(bitmap) ?? new Map();
  const canvas = known.get(livery) ?? paintBitmap(document.createElement('canvas'), bitmap, livery);
  canvases.set(bitmap, known.set(livery, canvas));
  return canvas;
}

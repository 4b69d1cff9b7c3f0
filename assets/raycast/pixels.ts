// Flat drawing: making bitmaps, and laying one over another.

import { type Bitmap, FIRST_GLOWING, TEXELS } from './art.ts';
import type { Frames, Sprite } from './catalogue.ts';
import { INK, shade } from './palette.ts';

/** The palette index at a pixel. */
export type Painter = (x: number, y: number) => number;

export function paint(width: number, height: number, painter: Painter): Bitmap {
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[y * width + x] = painter(x, y);
  return { width, height, pixels };
}

export function texture(painter: Painter): Bitmap {
  return paint(TEXELS, TEXELS, painter);
}

/** Outside the bitmap is transparent. */
export function pixelAt({ width, height, pixels }: Bitmap, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : (pixels[y * width + x] ?? 0);
}

/** Pixel data: rows parted by white space, a character a pixel. What the legend lacks is transparent. */
export function fromRows(text: string, legend: Readonly<Record<string, number>>): Bitmap {
  const rows = text.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return paint(width, rows.length, (x, y) => legend[rows[y]?.[x] ?? ''] ?? 0);
}

export function mirrored(bitmap: Bitmap): Bitmap {
  return paint(bitmap.width, bitmap.height, (x, y) => pixelAt(bitmap, bitmap.width - 1 - x, y));
}

export function anchored({ width, height, pixels }: Bitmap, anchorX: number, anchorY: number): Sprite {
  return { width, height, pixels, anchorX, anchorY };
}

/** The same picture, standing further right and further down from its anchor. */
export function shifted(sprite: Sprite, right: number, down: number): Sprite {
  return anchored(sprite, sprite.anchorX - Math.round(right), sprite.anchorY - Math.round(down));
}

/** A cropped sprite, from a painter that is given distances from the anchor. */
export function around(reach: number, painter: Painter): Sprite {
  const square = paint(reach * 2, reach * 2, (x, y) => painter(x - reach + 0.5, y - reach + 0.5));
  return cropped(anchored(square, reach, reach));
}

export function cropped(sprite: Sprite): Sprite {
  let [left, top, right, bottom] = [sprite.width, sprite.height, 0, 0];
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      if (!sprite.pixels[y * sprite.width + x]) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  const kept = paint(right - left, bottom - top, (x, y) => pixelAt(sprite, x + left, y + top));
  return anchored(kept, sprite.anchorX - left, sprite.anchorY - top);
}

/** One pixel larger all round. What glows gets no line. */
export function outlined(sprite: Sprite): Sprite {
  const solid = (x: number, y: number): boolean => {
    const index = pixelAt(sprite, x - 1, y - 1);
    return index > 0 && index < FIRST_GLOWING;
  };
  const lined = paint(
    sprite.width + 2,
    sprite.height + 2,
    (x, y) =>
      pixelAt(sprite, x - 1, y - 1) ||
      (solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1) ? INK : 0),
  );
  return anchored(lined, sprite.anchorX + 1, sprite.anchorY + 1);
}

/** Sprites with their anchors together, the last on top. */
export function layered(...layers: Sprite[]): Sprite {
  const left = Math.max(...layers.map((layer) => layer.anchorX));
  const top = Math.max(...layers.map((layer) => layer.anchorY));
  const width = left + Math.max(...layers.map((layer) => layer.width - layer.anchorX));
  const height = top + Math.max(...layers.map((layer) => layer.height - layer.anchorY));
  const whole = paint(width, height, (x, y) => {
    let index = 0;
    for (const layer of layers) {
      index = pixelAt(layer, x - left + layer.anchorX, y - top + layer.anchorY) || index;
    }
    return index;
  });
  return anchored(whole, left, top);
}

/** A copy of the ground with a sprite's anchor at (atX, atY), casting a shadow `depth` pixels long. */
export function mounted(ground: Bitmap, sprite: Sprite, atX: number, atY: number, depth = 0): Bitmap {
  const left = atX - sprite.anchorX;
  const top = atY - sprite.anchorY;
  return paint(ground.width, ground.height, (x, y) => {
    const under = pixelAt(ground, x, y);
    const shadowed = pixelAt(sprite, x - left - depth, y - top - depth);
    return pixelAt(sprite, x - left, y - top) || (shadowed ? shade(under, -2) : under);
  });
}

export function frames<T>(count: number, draw: (frame: number) => T): Frames<T> {
  return [draw(0), ...Array.from({ length: count - 1 }, (_, before) => draw(before + 1))];
}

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

/** Copies what is not transparent, as `recolour` has it, with the source's top left at (left, top). */
function blit(
  target: Bitmap,
  source: Bitmap,
  left: number,
  top: number,
  recolour?: (over: number, under: number) => number,
): void {
  const right = Math.min(target.width, left + source.width);
  const bottom = Math.min(target.height, top + source.height);
  for (let y = Math.max(0, top); y < bottom; y++) {
    for (let x = Math.max(0, left); x < right; x++) {
      const over = source.pixels[(y - top) * source.width + x - left];
      const at = y * target.width + x;
      if (over) target.pixels[at] = recolour ? recolour(over, target.pixels[at] ?? 0) : over;
    }
  }
}

function blank(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint8Array(width * height) };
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
  const kept = blank(right - left, bottom - top);
  blit(kept, sprite, -left, -top);
  return anchored(kept, sprite.anchorX - left, sprite.anchorY - top);
}

/** One pixel larger all round. What glows gets no line. */
export function outlined(sprite: Sprite): Sprite {
  const lined = blank(sprite.width + 2, sprite.height + 2);
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      const index = sprite.pixels[y * sprite.width + x];
      if (!index || index >= FIRST_GLOWING) continue;
      const at = (y + 1) * lined.width + x + 1;
      lined.pixels[at - 1] = INK;
      lined.pixels[at + 1] = INK;
      lined.pixels[at - lined.width] = INK;
      lined.pixels[at + lined.width] = INK;
    }
  }
  blit(lined, sprite, 1, 1);
  return anchored(lined, sprite.anchorX + 1, sprite.anchorY + 1);
}

/** Sprites with their anchors together, the last on top. */
export function layered(...layers: Sprite[]): Sprite {
  const left = Math.max(...layers.map((layer) => layer.anchorX));
  const top = Math.max(...layers.map((layer) => layer.anchorY));
  const whole = blank(
    left + Math.max(...layers.map((layer) => layer.width - layer.anchorX)),
    top + Math.max(...layers.map((layer) => layer.height - layer.anchorY)),
  );
  for (const layer of layers) blit(whole, layer, left - layer.anchorX, top - layer.anchorY);
  return anchored(whole, left, top);
}

/** A copy of the ground with a sprite's anchor at (x, y), casting a shadow `depth` pixels long. */
export function mounted(ground: Bitmap, sprite: Sprite, x: number, y: number, depth = 0): Bitmap {
  const copy = { width: ground.width, height: ground.height, pixels: ground.pixels.slice() };
  const [left, top] = [x - sprite.anchorX, y - sprite.anchorY];
  blit(copy, sprite, left + depth, top + depth, (_over, under) => shade(under, -2));
  blit(copy, sprite, left, top);
  return copy;
}

export function frames<T>(count: number, draw: (frame: number) => T): Frames<T> {
  return [draw(0), ...Array.from({ length: count - 1 }, (_, before) => draw(before + 1))];
}

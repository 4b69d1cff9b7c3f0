// Canvases that are drawn on once and then copied from.

import { type Drawing, paint } from '#assets/conquista/drawing.ts';
import type { Point, Rect } from '../board.ts';

/** It is kept in main memory, so that a copy never waits for the graphics card. Without `alpha` a copy is quicker. */
export function createCanvas(width: number, height: number, alpha = true): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true, alpha });
  if (!context) throw new Error(`This browser cannot make a canvas of ${width} by ${height}.`);
  return context;
}

/** Lets a context be drawn on in ground units, with that corner at its own. */
export function lookAt(context: CanvasRenderingContext2D, corner: Point, density: number): void {
  context.setTransform(density, 0, 0, density, -corner.x * density, -corner.y * density);
}

/** On whole pixels, so that what is painted again leaves no seam. `corner` is the canvas's own, in ground units. */
export function clipTo(context: CanvasRenderingContext2D, part: Rect, corner: Point, density: number): void {
  const pixels = (length: number): number => Math.round(length * density);
  const [clip, transform] = [new Path2D(), context.getTransform()];
  clip.rect(pixels(part.x - corner.x), pixels(part.y - corner.y), pixels(part.width), pixels(part.height));
  context.resetTransform();
  context.clip(clip);
  context.setTransform(transform);
}

export function bake(drawing: Drawing, area: Rect, density: number): HTMLCanvasElement {
  const context = createCanvas(Math.ceil(area.width * density), Math.ceil(area.height * density));
  lookAt(context, area, density);
  paint(context, drawing);
  return context.canvas;
}

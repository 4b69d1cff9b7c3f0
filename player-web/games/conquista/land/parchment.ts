// The country as an unfinished chart: coasts, ripples and marches in ink, on stained parchment.

import { clamp } from '#common/game/clamp.ts';
import type { Point, Rect } from '../board.ts';
import { lookAt } from './canvas.ts';
import type { Country } from './country.ts';
import { pathOf } from './provinces.ts';
import { stroke } from './terrain.ts';

const [LAND, SEA, INK] = [
  [236, 220, 180],
  [217, 203, 168],
  [92, 64, 40],
] as const;
/** The height of each line that follows the coast, its width in ground units, and its strength. */
const CONTOURS = [
  [0, 2.4, 0.85],
  [-9, 1.2, 0.45],
  [-20, 1.1, 0.28],
  [-34, 1, 0.15],
] as const;

/** From -1 to 1: broad stains, and a fine grain. */
function mottle({ x, y }: Point): number {
  const stains = Math.sin(x / 83 + 2 * Math.sin(y / 61)) * Math.sin(y / 97 + 2 * Math.sin(x / 71));
  return 0.7 * stains + 0.3 * Math.sin(x * 12.9 + y * y * 7.3);
}

/** `density` is canvas pixels to a ground unit. */
export function paintParchment(
  context: CanvasRenderingContext2D,
  country: Country,
  area: Rect,
  density: number,
): void {
  const { width, height } = context.canvas;
  const image = context.createImageData(width, height);
  const above = new Float32Array(width);
  for (let row = 0; row < height; row++) {
    for (let column = 0, left = 0; column < width; column++) {
      const at = { x: area.x + column / density, y: area.y + row / density };
      const level = country.heightAt(at);
      // Of the height, for each pixel, so that a line is as wide on a steep shore as on a flat one.
      const slope = row > 0 && column > 0 ? Math.hypot(level - left, level - (above[column] ?? 0)) : 0;
      left = above[column] = level;
      let ink = 0;
      for (const [contour, thickness, strength] of CONTOURS)
        ink +=
          strength *
          clamp(0.5 + (thickness * density) / 2 - Math.abs(level - contour) / (slope + 1e-6), 0, 1);
      const [paper, stain, first] = [level > 0 ? LAND : SEA, 6 * mottle(at), 4 * (row * width + column)];
      for (const channel of [0, 1, 2] as const)
        image.data[first + channel] = (paper[channel] + stain) * (1 - ink) + INK[channel] * ink;
      image.data[first + 3] = 255;
    }
  }
  context.putImageData(image, 0, 0);

  lookAt(context, area, density);
  context.setLineDash([2, 9]);
  context.lineCap = 'round';
  const marches = country.provinces.flatMap(({ borders }, id) =>
    borders
      .filter(({ neighbour }) => (neighbour ?? -1) > id)
      .map(({ points }) => points.filter((point) => country.heightAt(point) > 0)),
  );
  stroke(context, pathOf(marches), `rgb(${INK.join(' ')})`, 1.6, 0.45);
}

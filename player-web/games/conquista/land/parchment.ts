// The country as an unfinished chart: coasts, ripples and marches in ink, on stained parchment.

import { between, createRandom } from 'sala/game';
import type { Rect } from '../board.ts';
import { lookAt } from './canvas.ts';
import type { Country } from './country.ts';
import { pathOf } from './provinces.ts';
import { fill, stroke } from './terrain.ts';

const [LAND, SEA, STAIN, INK] = ['#ecdcb4', '#d9cba8', '#a5824a', '#5c4028'];
/** The height of each line that follows the coast, its width in ground units, and its strength. */
const RIPPLES = [
  [-10, 1.2, 0.45],
  [-22, 1.1, 0.28],
  [-38, 1, 0.15],
] as const;
/** Square ground units for each. */
const STAIN_EVERY = 14_000;

/** `density` is canvas pixels to a ground unit. */
export function paintParchment(
  context: CanvasRenderingContext2D,
  country: Country,
  area: Rect,
  density: number,
): void {
  const land = country.above(0);
  context.fillStyle = SEA;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  lookAt(context, area, density);
  Object.assign(context, { lineJoin: 'bevel', lineCap: 'round' });
  for (const [height, width, strength] of RIPPLES)
    stroke(context, country.above(height), INK, width, strength);
  fill(context, land, LAND);
  stroke(context, land, INK, 2.4, 0.85);

  const random = createRandom(1);
  for (let left = (area.width * area.height) / STAIN_EVERY; left > 0; left--) {
    const [x, y] = [area.x + between(random, 0, area.width), area.y + between(random, 0, area.height)];
    const radius = between(random, 20, 130);
    const blot = context.createRadialGradient(x, y, 0, x, y, radius);
    blot.addColorStop(0, `${STAIN}16`);
    blot.addColorStop(1, `${STAIN}00`);
    Object.assign(context, { fillStyle: blot, globalAlpha: 1 });
    context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  const marches = country.provinces.flatMap(({ borders }, id) =>
    borders.filter(({ neighbour }) => (neighbour ?? -1) > id).map(({ points }) => points),
  );
  context.clip(land);
  context.setLineDash([2, 9]);
  stroke(context, pathOf(marches), INK, 1.6, 0.45);
}

// The little trigonometry that bots need. Angles are in degrees, where 0 is +x and 90 is -y.

import type { Cell } from './layout.ts';
import { ahead, headingOf } from './sight.ts';
import type { Point } from './walk.ts';

export const DEGREES_A_RADIAN = 180 / Math.PI;

export function bearing(from: Point, to: Point): number {
  return Math.atan2(from.y - to.y, to.x - from.x) * DEGREES_A_RADIAN;
}

/** The shorter turn from one angle to another, from -180 to 180. */
export function turnBetween(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

export function stepFrom(from: Point, angle: number, length: number): Point {
  return ahead(from, headingOf(angle), length);
}

/** The point that lies `share` of the way from one to the other. */
export function partWay(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function cellOf({ x, y }: Point): Cell {
  return { row: Math.floor(y), column: Math.floor(x) };
}

// Which way one thing lies from another, for the ear, the HUD and the camera.

import { turnBetween } from 'sala/game';
import type { Point } from '#common/games/raycast/walk.ts';

export interface Pose extends Point {
  readonly angle: number;
}

/** Degrees to the right of straight ahead, from -180 to 180. */
export function bearing(from: Pose, to: Point): number {
  return turnBetween((Math.atan2(from.y - to.y, to.x - from.x) * 180) / Math.PI, from.angle);
}

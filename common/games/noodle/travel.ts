// Carries a ninja's box through one tick, first along and then up or down, and stops it at what is solid.

import { quantise } from 'sala/game';
import { type Course, type Point, platformsBetween } from './course.ts';
import { NINJA, PLATFORM, POSITION_STEPS, STREET_Y, TICK_RATE } from './tuning.ts';

const HALF = NINJA.width / 2;
/** Feet that miss a platform's top by no more than this step up onto it. */
const STEP_UP = 10;

export interface Body extends Point {
  readonly vx: number;
  readonly vy: number;
}

/** Whether a ninja with its feet at `y` is level with some part of a platform. */
export function isLevelWith(platform: Point, y: number): boolean {
  return y > platform.y && y - NINJA.height < platform.y + PLATFORM.height;
}

/** No speed covers a platform's thickness in a tick, so it is enough to look at where the box ends up. */
export function travel(course: Course, body: Body, limit: number): Body & { readonly grounded: boolean } {
  let { vx, vy } = body;
  let x = quantise(Math.min(body.x + vx / TICK_RATE, Math.max(limit, body.x)), POSITION_STEPS);
  let from = body.y;

  const met = platformsBetween(course, x - HALF, x + HALF);
  const wall = met.find((platform) => isLevelWith(platform, from));
  if (wall && from - wall.y <= STEP_UP && !met.some((platform) => isLevelWith(platform, wall.y))) {
    from = wall.y;
  } else if (wall) {
    x = vx > 0 ? wall.x - HALF : wall.x + PLATFORM.width + HALF;
    vx = 0;
  }

  let y = Math.min(STREET_Y, quantise(from + vy / TICK_RATE, POSITION_STEPS));
  let grounded = y === STREET_Y;
  const struck = met.find(
    (platform) => x + HALF > platform.x && x - HALF < platform.x + PLATFORM.width && isLevelWith(platform, y),
  );
  if (struck) {
    grounded = vy > 0;
    y = grounded ? struck.y : struck.y + PLATFORM.height + NINJA.height;
  }
  if (struck || grounded) vy = 0;
  return { x, y, vx, vy, grounded };
}

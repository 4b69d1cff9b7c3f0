// Whom a shot or a rocket meets first on its way.

import { ahead, canSee, headingOf, trace } from './sight.ts';
import { AIM_ALLOWANCE } from './tuning.ts';
import type { Ground, Point } from './walk.ts';

export interface Course extends Point {
  /** Whose it is. It cannot meet them. */
  readonly seat: number;
  readonly angle: number;
}

export interface Meeting {
  readonly distance: number;
  /** Undefined when it meets a wall, or comes to the end of its range. */
  readonly seat?: number;
}

/** A player is met where the course passes nearest to them, if no wall lies between them and that point. */
export function firstMet(
  ground: Ground,
  course: Course,
  { range, width }: { readonly range: number; readonly width: number },
  targets: readonly (Point & { readonly seat: number })[],
): Meeting {
  const heading = headingOf(course.angle);
  let first: Meeting = { distance: trace(ground, course, course.angle, range) };
  for (const target of targets) {
    const [dx, dy] = [target.x - course.x, target.y - course.y];
    const distance = dx * heading.x + dy * heading.y;
    if (target.seat === course.seat || distance < 0 || distance >= first.distance) continue;
    const near = Math.abs(dx * heading.y - dy * heading.x) <= width + distance * AIM_ALLOWANCE;
    if (near && canSee(ground, ahead(course, heading, distance), target))
      first = { distance, seat: target.seat };
  }
  return first;
}

// The preview's camera: where it begins, and how it walks. No door stops it.

import { layoutOf } from '#common/games/raycast/layout.ts';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import { BODY_RADIUS, TICK_RATE, WALK_SPEED } from '#common/games/raycast/tuning.ts';
import { type Ground, isBlocked, middleOf, type Point, walk } from '#common/games/raycast/walk.ts';
import type { Pose } from '../../bearing.ts';
import type { Size } from '../grid/shapes.ts';

export function facing(from: Point, to: Point): Pose {
  return { x: from.x, y: from.y, angle: (Math.atan2(from.y - to.y, to.x - from.x) * 180) / Math.PI };
}

/** On the first spawn point, looking toward the middle. */
export function firstPose(map: RaycastMap): Pose {
  const middle = { x: map.width / 2, y: map.height / 2 };
  const [spawn] = layoutOf(map).spawns;
  return facing(spawn ? middleOf(spawn) : middle, middle);
}

export function keptOn({ width, height }: Size, { x, y, angle }: Pose): Pose {
  const within = (value: number, side: number): number =>
    Math.max(BODY_RADIUS, Math.min(value, side - BODY_RADIUS));
  return { x: within(x, width), y: within(y, height), angle };
}

/** `cells` is how far ahead, or back if negative. A camera that has been built over walks out through the wall. */
export function walked(map: RaycastMap, from: Pose, cells: number): Pose {
  const layout = layoutOf(map);
  const ground: Ground = { layout, doors: layout.doors.map(() => ({ open: 1 })) };
  const steps = Math.ceil((Math.abs(cells) * TICK_RATE) / WALK_SPEED);
  const { angle } = from;
  const radians = (angle * Math.PI) / 180;
  let at: Point = from;
  for (let step = 0; step < steps; step++) {
    const stride = cells / steps;
    const forward = (stride * TICK_RATE) / WALK_SPEED;
    at = isBlocked(ground, at.x, at.y)
      ? { x: at.x + stride * Math.cos(radians), y: at.y - stride * Math.sin(radians) }
      : walk(ground, at, { forward, strafe: 0, angle });
  }
  return keptOn(map, { ...at, angle });
}

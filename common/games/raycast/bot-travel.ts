// Following a route: cutting across open floor, and opening the doors on the way.

import { bearing, cellOf, partWay, turnBetween } from './bot-geometry.ts';
import type { Scene } from './bot-scene.ts';
import { cellAt, type Layout } from './layout.ts';
import { distanceBetween } from './sight.ts';
import { DOOR_PASSABLE } from './tuning.ts';
import { isBlocked, type Point } from './walk.ts';

export interface Course {
  readonly heading: number;
  /** It looks round a corner before it gets there. */
  readonly gaze: number;
  /** Whether a shut door is next, which it must face to open. */
  readonly atDoor: boolean;
  readonly use: boolean;
}

/** In cells: how near a waypoint counts as there, and the farthest that it heads straight for. */
const ARRIVED = 0.3;
const LOOK_AHEAD = 5;
/** From how far off a waypoint its eyes begin to move on to the next. */
const CORNERING = 2;
/** Less than a body is wide, so that a line's samples miss nothing but the tip of a corner. */
const SAMPLING = 0.3;
/** From how far off the middle of a door, and how many degrees aside, it reaches for it. */
const ARMS_LENGTH = 1.7;
const SQUARELY = 40;

/** Null when it has arrived. */
export function followRoute(scene: Scene): Course | null {
  const { mind, me, ground } = scene;
  const route = mind.errand?.route ?? [];
  for (let [here, next] = route; here; [here, next] = route) {
    const shortcut = next && distanceBetween(me, next) < LOOK_AHEAD && isClear(ground.layout, me, next);
    if (!shortcut && distanceBetween(me, here) > ARRIVED) break;
    route.shift();
  }
  const [waypoint, beyond] = route;
  if (!waypoint) return null;

  const heading = bearing(me, waypoint);
  const { row, column } = cellOf(waypoint);
  const door = ground.doors[cellAt(ground.layout, row, column)];
  const atDoor =
    door !== undefined && door.open < DOOR_PASSABLE && distanceBetween(me, waypoint) < ARMS_LENGTH;
  const facing = Math.abs(turnBetween(me.angle, heading)) < SQUARELY;
  const nearness = atDoor ? 0 : Math.max(0, 1 - distanceBetween(me, waypoint) / CORNERING);
  const gaze = bearing(me, partWay(waypoint, beyond ?? waypoint, nearness));
  return { heading, gaze, atDoor, use: atDoor && facing };
}

/** Whether a body could walk the straight line. Any door is in the way, since it may close. */
function isClear(layout: Layout, from: Point, to: Point): boolean {
  const shut = { layout, doors: [] };
  const samples = Math.ceil(distanceBetween(from, to) / SAMPLING);
  for (let sample = samples; sample > 0; sample--) {
    const { x, y } = partWay(from, to, sample / samples);
    if (isBlocked(shut, x, y)) return false;
  }
  return true;
}

// Where a point of the world is in the frame last drawn, for labels that the page lays over it.

import type { Point } from '#common/games/raycast/walk.ts';
import type { Screen } from './screen.ts';

/** For the caller to keep and reuse. */
export class Projection {
  /** In the screen's pixels. */
  x = 0;
  y = 0;
  /** Cells ahead of the camera. */
  depth = 0;
}

/**
 * Whether the point is in view, with no wall or door before it. `lift` is its height, from the floor at 0
 * to the ceiling at 1. Above or below the screen still counts, so that a near label can be held at the edge.
 */
export function project(screen: Screen, point: Point, lift: number, into: Projection): boolean {
  const { width, height, focal, viewpoint } = screen;
  const east = point.x - viewpoint.x;
  const south = point.y - viewpoint.y;
  into.depth = east * viewpoint.aheadX + south * viewpoint.aheadY;
  if (!(into.depth > 0)) return false;
  const size = focal / into.depth;
  into.x = width / 2 + (south * viewpoint.aheadX - east * viewpoint.aheadY) * size;
  into.y = height / 2 + (viewpoint.eye - lift) * size;
  return into.x >= 0 && into.x < width && into.depth < (screen.columns.depth[into.x | 0] ?? 0);
}

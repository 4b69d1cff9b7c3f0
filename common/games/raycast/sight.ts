// What stops a look, a shot or a blast: walls and the leaves of doors, but not furniture.

import { cellAt, type DoorCell, WALL } from './layout.ts';
import type { Ground, Point } from './walk.ts';

type Axis = DoorCell['along'];

interface Ray {
  readonly from: Point;
  /** Of length 1. */
  readonly heading: Point;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The step of length 1 at an angle in degrees. */
export function headingOf(angle: number): Point {
  return { x: Math.cos((angle * Math.PI) / 180), y: -Math.sin((angle * Math.PI) / 180) };
}

export function ahead(from: Point, heading: Point, distance: number): Point {
  return { x: from.x + heading.x * distance, y: from.y + heading.y * distance };
}

/** The distance to the first wall or door at an angle in degrees, or `limit` if that is less. */
export function trace(ground: Ground, from: Point, angle: number, limit = Infinity): number {
  return cast(ground, { from, heading: headingOf(angle) }, limit);
}

export function canSee(ground: Ground, from: Point, to: Point): boolean {
  const distance = distanceBetween(from, to);
  if (distance === 0) return true;
  const heading = { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
  return cast(ground, { from, heading }, distance) >= distance;
}

/** It crosses one edge at a time, even through a corner, so it cannot slip between diagonal walls. */
function cast({ layout, doors, seeThrough }: Ground, ray: Ray, limit: number): number {
  let column = Math.floor(ray.from.x);
  let row = Math.floor(ray.from.y);
  let cameAlong: Axis | undefined;
  for (let entry = 0; entry < limit; ) {
    const cell = cellAt(layout, row, column);
    if (cell === WALL) return entry;
    const toColumn = distanceToEdge(ray.from.x, ray.heading.x, column);
    const toRow = distanceToEdge(ray.from.y, ray.heading.y, row);
    const exit = Math.min(toColumn, toRow);
    const leavesAlong = toColumn < toRow ? 'x' : 'y';

    const door = cell < 0 || cell === seeThrough ? undefined : layout.doors[cell];
    if (door) {
      const open = doors[cell]?.open ?? 0;
      // A closed door has sides as well as a leaf, in case no wall stands beside it.
      if (open === 0 && (door.kind === 'secret_wall' || cameAlong === door.along)) return entry;
      const leaf = distanceToLeaf(ray, door, open);
      if (leaf <= exit) return Math.min(leaf, limit);
      if (open === 0 && leavesAlong === door.along) return Math.min(exit, limit);
    }

    if (leavesAlong === 'x') column += Math.sign(ray.heading.x);
    else row += Math.sign(ray.heading.y);
    cameAlong = leavesAlong;
    entry = exit;
  }
  return limit;
}

function distanceToEdge(from: number, heading: number, cell: number): number {
  return heading === 0 ? Infinity : Math.abs((cell + Number(heading > 0) - from) / heading);
}

/** Infinity for a ray that misses it. */
function distanceToLeaf({ from, heading }: Ray, { row, column, along }: DoorCell, open: number): number {
  const across = along === 'x' ? 'y' : 'x';
  const corner = { x: column, y: row };
  const distance = (corner[across] + 0.5 - from[across]) / heading[across];
  const offset = from[along] + heading[along] * distance - corner[along];
  return open < 1 && distance >= 0 && offset >= 0 && offset <= 1 - open ? distance : Infinity;
}

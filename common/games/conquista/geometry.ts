// Distances on a map.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The distance between the closest two points, or Infinity with fewer than two. */
export function leastGap(points: readonly Point[]): number {
  let least = Infinity;
  for (const [index, point] of points.entries()) {
    for (const other of points.slice(0, index)) least = Math.min(least, distance(point, other));
  }
  return least;
}

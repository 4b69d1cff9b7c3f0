// The ways in which a map can repeat itself about its middle. Twins are known by where they stand, so a
// map from any file has them, and nothing but the map needs to be kept.

import { distance, type Point } from '#common/games/conquista/geometry.ts';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import type { Extent } from '../board.ts';

/** The most repeats first. `across` mirrors left and right, `down` top and bottom, and a number is of turns. */
export const SYMMETRIES = [8, 7, 6, 5, 4, 'both', 3, 2, 'across', 'down', 'none'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** Cities stand on whole numbers, so a twin may be this far from its exact place. */
const TOLERANCE = 2.5;

const FLIPS = {
  none: [],
  across: [[-1, 1]],
  down: [[1, -1]],
  both: [
    [-1, 1],
    [-1, -1],
    [1, -1],
  ],
} as const;

export function middleOf({ width, height }: Extent): Point {
  return { x: width / 2, y: height / 2 };
}

/** The point itself, and then where each repeat puts it. Some may coincide. */
export function imagesOf(size: Extent, symmetry: Symmetry, point: Point): Point[] {
  const middle = middleOf(size);
  const [dx, dy] = [point.x - middle.x, point.y - middle.y];
  const at = (x: number, y: number): Point => ({ x: middle.x + x, y: middle.y + y });
  if (typeof symmetry === 'string')
    return [at(dx, dy), ...FLIPS[symmetry].map(([x, y]) => at(x * dx, y * dy))];
  return Array.from({ length: symmetry }, (_, turn) => {
    const angle = (2 * Math.PI * turn) / symmetry;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return at(dx * cos - dy * sin, dx * sin + dy * cos);
  });
}

export function coincide(a: Point, b: Point): boolean {
  return distance(a, b) <= TOLERANCE;
}

/** The id of the city at each of a city's images, or -1. One on an axis is its own twin. */
export function twinsOf(map: ConquistaMap, symmetry: Symmetry, id: number): number[] {
  const city = map.cities[id];
  if (!city) return [];
  return imagesOf(map, symmetry, city).map((image) =>
    coincide(image, city) ? id : map.cities.findIndex((other) => coincide(other, image)),
  );
}

export function withTwins(map: ConquistaMap, symmetry: Symmetry, ids: readonly number[]): Set<number> {
  return new Set(ids.flatMap((id) => twinsOf(map, symmetry, id)).filter((id) => id >= 0));
}

export function isSymmetric(map: ConquistaMap, symmetry: Symmetry): boolean {
  return map.cities.every((_, id) => !twinsOf(map, symmetry, id).includes(-1));
}

/** The richest that the map has. A map that is yet to show one gets a half turn, which is fair to two. */
export function symmetryOf(map: ConquistaMap): Symmetry {
  if (map.cities.every((city) => coincide(city, middleOf(map)))) return 2;
  return SYMMETRIES.find((symmetry) => isSymmetric(map, symmetry)) ?? 'none';
}

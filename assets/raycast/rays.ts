// Where a ray first meets each unit shape, and which way the shape faces there. This runs for every pixel
// of every solid, so it works in plain numbers.

import type { Solid } from './solids.ts';

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** Lengths of `along` from `from`, or Infinity for a miss. */
type Meeting = (from: Point, along: Point, taper: number) => number;

/** A shape that lies within 1 of its centre along each of these directions. */
function faceted(...facets: Point[]): Meeting {
  return (from, along) => {
    let near = -Infinity;
    let far = Infinity;
    for (const { x, y, z } of facets) {
      const start = x * from.x + y * from.y + z * from.z;
      const pace = x * along.x + y * along.y + z * along.z || 1e-12;
      near = Math.max(near, (-Math.sign(pace) - start) / pace);
      far = Math.min(far, (Math.sign(pace) - start) / pace);
    }
    return near <= far ? near : Infinity;
  };
}

/** The root of a t² + 2 b t + c at which a ray enters. */
function entry(a: number, b: number, c: number): number {
  const square = b * b - a * c;
  return square < 0 ? Infinity : (-b - Math.sqrt(square)) / a;
}

function meetBall({ x, y, z }: Point, { x: dx, y: dy, z: dz }: Point): number {
  return entry(dx * dx + dy * dy + dz * dz, x * dx + y * dy + z * dz, x * x + y * y + z * z - 1);
}

function meetRod({ x, y, z }: Point, { x: dx, y: dy, z: dz }: Point, taper: number): number {
  const cap = dy > 0 ? -1 : 1;
  const toCap = (cap - y) / dy;
  const capX = x + dx * toCap;
  const capZ = z + dz * toCap;
  if (Math.sqrt(capX * capX + capZ * capZ) <= 1 + taper * cap) return toCap;
  const radius = 1 + taper * y;
  const growth = taper * dy;
  const toSide = entry(
    dx * dx + dz * dz - growth * growth,
    x * dx + z * dz - radius * growth,
    x * x + z * z - radius * radius,
  );
  return Math.abs(y + dy * toSide) <= 1 ? toSide : Infinity;
}

export const MEET: Readonly<Record<Solid['shape'], Meeting>> = {
  box: faceted({ x: 1, y: 0, z: 0 }, { x: 0, y: 1, z: 0 }, { x: 0, y: 0, z: 1 }),
  gem: faceted({ x: 1, y: 1, z: 1 }, { x: -1, y: 1, z: 1 }, { x: 1, y: -1, z: 1 }, { x: 1, y: 1, z: -1 }),
  ball: meetBall,
  rod: meetRod,
};

function lean(at: number, half: number, bevel: number): number {
  return (1 - Math.abs(at)) * half < Math.min(bevel, half / 3) ? Math.sign(at) : 0;
}

/**
 * The outward direction at a point of a solid, along its own axes. `size` is the length of each. Within
 * `bevel` of an edge it leans over, so that edges catch the light.
 */
export function facing({ shape, taper }: Solid, { x, y, z }: Point, size: Point, bevel: number): Point {
  if (shape === 'ball') return { x: x / size.x, y: y / size.y, z: z / size.z };
  if (shape === 'gem')
    return { x: Math.sign(x) / size.x, y: Math.sign(y) / size.y, z: Math.sign(z) / size.z };
  const end = lean(y, size.y, bevel);
  if (shape === 'box') return { x: lean(x, size.x, bevel), y: end, z: lean(z, size.z, bevel) };
  const radius = 1 + taper * y || 1;
  if (!lean(Math.sqrt(x * x + z * z) / radius, size.x, bevel)) return { x: 0, y: Math.sign(y), z: 0 };
  return { x: x / radius, y: end - (taper * size.x) / size.y, z: z / radius };
}

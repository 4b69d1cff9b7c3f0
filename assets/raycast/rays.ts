// Where a ray first meets each unit shape, and which way the shape faces there.

import { dot, type Solid, type Vector } from './solids.ts';

/** Lengths of `along` from `from`, or Infinity for a miss. */
type Meeting = (from: Vector, along: Vector, taper: number) => number;

/** A shape that lies within 1 of its centre along each of these directions. */
function faceted(...facets: Vector[]): Meeting {
  return (from, along) => {
    let near = -Infinity;
    let far = Infinity;
    for (const facet of facets) {
      const start = dot(facet, from);
      const pace = dot(facet, along) || 1e-12;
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

function meetRod(from: Vector, along: Vector, taper: number): number {
  const cap = along[1] > 0 ? -1 : 1;
  const toCap = (cap - from[1]) / along[1];
  const offAxis = (from[0] + along[0] * toCap) ** 2 + (from[2] + along[2] * toCap) ** 2;
  if (offAxis <= (1 + taper * cap) ** 2) return toCap;
  const radius = 1 + taper * from[1];
  const growth = taper * along[1];
  const toSide = entry(
    along[0] ** 2 + along[2] ** 2 - growth ** 2,
    from[0] * along[0] + from[2] * along[2] - radius * growth,
    from[0] ** 2 + from[2] ** 2 - radius ** 2,
  );
  return Math.abs(from[1] + along[1] * toSide) <= 1 ? toSide : Infinity;
}

export const MEET: Readonly<Record<Solid['shape'], Meeting>> = {
  box: faceted([1, 0, 0], [0, 1, 0], [0, 0, 1]),
  gem: faceted([1, 1, 1], [-1, 1, 1], [1, -1, 1], [1, 1, -1]),
  ball: (from, along) => entry(dot(along, along), dot(from, along), dot(from, from) - 1),
  rod: meetRod,
};

/**
 * The outward direction at a point of a solid, along its own axes. `size` is the length of each. Within
 * `bevel` of an edge it leans over, so that edges catch the light.
 */
export function facing({ shape, taper }: Solid, point: Vector, size: Vector, bevel: number): Vector {
  const [x, y, z] = point;
  const lean = (at: number, half: number): number =>
    (1 - Math.abs(at)) * half < Math.min(bevel, half / 3) ? Math.sign(at) : 0;
  if (shape === 'box') return [lean(x, size[0]), lean(y, size[1]), lean(z, size[2])];
  if (shape === 'gem') return [Math.sign(x) / size[0], Math.sign(y) / size[1], Math.sign(z) / size[2]];
  if (shape === 'ball') return [x / size[0], y / size[1], z / size[2]];
  const radius = 1 + taper * y || 1;
  const onSide = (1 - Math.sqrt(x * x + z * z) / radius) * size[0] < Math.min(bevel, size[0] / 4);
  const slope = lean(y, size[1]) - (taper * size[0]) / size[1];
  return onSide ? [x / radius, slope, z / radius] : [0, Math.sign(y), 0];
}

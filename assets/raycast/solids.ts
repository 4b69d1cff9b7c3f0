// Models built from a few kinds of solid. x is to the right, y is up, and z is toward the viewer.

import type { RampName } from './palette.ts';

export type Vector = readonly [x: number, y: number, z: number];

export interface Surface {
  readonly ramp: RampName;
  /** Brightness in ordinary light, from 0 to 1. */
  readonly tone: number;
  /** From 0 for cloth to 1 for polished metal. */
  readonly gloss: number;
}

/** A surface, or a pattern of them over coordinates that run from -1 to 1. `undefined` leaves a hole. */
export type Finish = Surface | ((x: number, y: number, z: number) => Surface | undefined);

/** A unit shape, stretched along three axes that are square to each other. */
export interface Solid {
  readonly shape: 'box' | 'ball' | 'rod' | 'gem';
  readonly finish: Finish;
  readonly centre: Vector;
  readonly axes: readonly [Vector, Vector, Vector];
  /** A rod's radius is 1 + taper * y. */
  readonly taper: number;
}

export type Model = readonly Solid[];

/** Applied in this order, with angles in degrees. */
export interface Placement {
  readonly scale?: number;
  /** Anticlockwise. */
  readonly roll?: number;
  /** Dips the front. */
  readonly pitch?: number;
  /** Turns the front to the right. */
  readonly yaw?: number;
  readonly at?: Vector;
}

export function plus(a: Vector, b: Vector, times = 1): Vector {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function lengthOf(v: Vector): number {
  return Math.sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
}

export function sized(vector: Vector, length: number): Vector {
  return plus([0, 0, 0], vector, length / lengthOf(vector));
}

function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function upright(shape: Solid['shape'], finish: Finish, centre: Vector, size: Vector | number): Solid {
  const [x, y, z] = typeof size === 'number' ? [size, size, size] : size;
  const axes: Solid['axes'] = [
    [x, 0, 0],
    [0, y, 0],
    [0, 0, z],
  ];
  return { shape, finish, centre, axes, taper: 0 };
}

/** Sizes are from the centre to a side. */
export function box(finish: Finish, centre: Vector, size: Vector | number): Solid {
  return upright('box', finish, centre, size);
}

export function ball(finish: Finish, centre: Vector, size: Vector | number): Solid {
  return upright('ball', finish, centre, size);
}

/** Two pyramids, base to base. */
export function gem(finish: Finish, centre: Vector, size: Vector | number): Solid {
  return upright('gem', finish, centre, size);
}

/** A cylinder or cone. Its own y runs from `from` to `to`; if it lies along z, its own z is up or down. */
export function rod(finish: Finish, from: Vector, to: Vector, radius: number, endRadius = radius): Solid {
  const half = plus([0, 0, 0], plus(to, from, -1), 0.5);
  const mean = (radius + endRadius) / 2;
  const depth = sized(cross(half[1] === 0 && half[2] === 0 ? [0, 1, 0] : [1, 0, 0], half), mean);
  const axes: Solid['axes'] = [sized(cross(half, depth), mean), half, depth];
  return { shape: 'rod', finish, centre: plus(from, half), axes, taper: endRadius / mean - 1 };
}

/** Rods with rounded joints, through the points. */
export function limb(finish: Finish, radius: number, ...points: Vector[]): Model {
  return points.flatMap((point, at) => {
    const next = points[at + 1];
    return next
      ? [ball(finish, point, radius), rod(finish, point, next, radius)]
      : ball(finish, point, radius);
  });
}

/** A shape turned about the y axis, from pairs of height and radius. */
export function turned(finish: Finish, ...profile: (readonly [number, number])[]): Model {
  return profile.flatMap(([y, radius], at) => {
    const next = profile[at + 1];
    return next ? rod(finish, [0, y, 0], [0, next[0], 0], radius, next[1]) : [];
  });
}

/** What `make` builds for each side: -1 and 1. */
export function pair(make: (side: number) => Model | Solid): Model {
  return [-1, 1].flatMap(make);
}

/** What `make` builds at each of `count` points round a unit circle. */
export function ring(count: number, make: (cos: number, sin: number, at: number) => Model | Solid): Model {
  const step = (2 * Math.PI) / count;
  return Array.from({ length: count }, (_, at) => make(Math.cos(at * step), Math.sin(at * step), at)).flat();
}

function spun(a: number, b: number, degrees: number): [number, number] {
  if (degrees === 0) return [a, b];
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return [a * cos - b * sin, a * sin + b * cos];
}

export function moved(point: Vector, placement: Placement): Vector {
  const { scale = 1, roll = 0, pitch = 0, yaw = 0, at = [0, 0, 0] } = placement;
  const rolled = spun(point[0], point[1], roll);
  const pitched = spun(rolled[1], point[2], pitch);
  const yawed = spun(pitched[1], rolled[0], yaw);
  return plus(at, [yawed[1], pitched[0], yawed[0]], scale);
}

export function place(model: Model, placement: Placement): Model {
  const turn: Placement = { ...placement, at: [0, 0, 0] };
  const [right, up, front] = [moved([1, 0, 0], turn), moved([0, 1, 0], turn), moved([0, 0, 1], turn)];
  const carried = (v: Vector): Vector => [
    right[0] * v[0] + up[0] * v[1] + front[0] * v[2],
    right[1] * v[0] + up[1] * v[1] + front[1] * v[2],
    right[2] * v[0] + up[2] * v[1] + front[2] * v[2],
  ];
  return model.map(({ shape, finish, centre, axes, taper }) => ({
    shape,
    finish,
    centre: plus(carried(centre), placement.at ?? [0, 0, 0]),
    axes: [carried(axes[0]), carried(axes[1]), carried(axes[2])],
    taper,
  }));
}

// The joints that the cast is posed by, so that a figure keeps its build from frame to frame.

import type { Point, Sprite } from './drawing.ts';

/** The directions of a limb's upper and lower bones, in degrees: 0 is down, 90 ahead and 180 up. */
export type Bend = readonly [upper: number, lower: number];

/** The far limb, then the near one. */
export type Pair = readonly [far: Bend, near: Bend];

export interface Limb {
  /** Path data through the three joints. */
  readonly d: string;
  readonly middle: Point;
  readonly end: Point;
}

export function bone(from: Point, direction: number, length: number): Point {
  const angle = (direction * Math.PI) / 180;
  return { x: from.x + length * Math.sin(angle), y: from.y + length * Math.cos(angle) };
}

export function through(...points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

export function limb(root: Point, [upper, lower]: Bend, boneLength: number): Limb {
  const middle = bone(root, upper, boneLength);
  const end = bone(middle, lower, boneLength);
  return { d: through(root, middle, end), middle, end };
}

/** An animation, or any other list that is never empty. */
export type Frames<Frame = Sprite> = readonly [Frame, ...Frame[]];

/** `phase` runs from 0 up to 1. */
export function frames<Frame>(count: number, draw: (phase: number) => Frame): Frames<Frame> {
  return [draw(0), ...Array.from({ length: count - 1 }, (_, index) => draw((index + 1) / count))];
}

export function mapFrames<From, To>([first, ...rest]: Frames<From>, change: (frame: From) => To): Frames<To> {
  return [change(first), ...rest.map(change)];
}

export function wave(phase: number): number {
  return Math.sin(2 * Math.PI * phase);
}

/** One leg's run, from the moment that its heel strikes. */
const STRIDE: Frames<Bend> = [
  [52, 28],
  [32, -18],
  [-14, -42],
  [-48, -72],
  [-42, -118],
  [0, -112],
  [55, -55],
  [78, 8],
];

export function runningLegs(phase: number): Pair {
  const at = (shift: number): Bend => STRIDE[Math.round((phase + shift) * 8) % 8] ?? STRIDE[0];
  return [at(0.5), at(0)];
}

/** Path data for a strip of cloth that ripples away from its knot and ends in a swallowtail. */
export function ribbon(knot: Point, direction: number, length: number, width: number, phase: number): string {
  const spot = (along: number, side: number): Point => {
    const ripple = wave(along * 1.15 - phase) * along * length * 0.12;
    return bone(
      bone(knot, direction, along * length),
      direction + 90,
      ripple + side * width * (0.3 + 0.3 * along),
    );
  };
  const edge = (side: number): Point[] => Array.from({ length: 21 }, (_, step) => spot(step / 20, side));
  return `${through(...edge(1), spot(0.88, 0), ...edge(-1).reverse())}Z`;
}

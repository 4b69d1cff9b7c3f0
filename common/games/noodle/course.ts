// The game's map: one street, in world coordinates.

import { PLATFORM } from './tuning.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Its `id` is its index in the course's list. */
export interface Placed extends Point {
  readonly id: number;
}

export interface Course {
  /** Top left corners, from left to right. */
  readonly platforms: readonly Placed[];
  /** The centre of the bowl, until somebody takes it. */
  readonly bowl: Point;
  /** Centres of the Sumashu pickups that chance has put out, from left to right. */
  readonly pickups: readonly Placed[];
  /** The x of the finish line, which a ninja in the lead crosses as the run ends. */
  readonly finish: number;
}

/** The platforms with some part strictly between two values of x. */
export function platformsBetween({ platforms }: Course, left: number, right: number): Placed[] {
  const xOf = (index: number): number => platforms[index]?.x ?? Number.POSITIVE_INFINITY;
  let first = 0;
  for (let end = platforms.length; first < end; ) {
    const middle = (first + end) >> 1;
    if (xOf(middle) + PLATFORM.width > left) end = middle;
    else first = middle + 1;
  }
  let end = first;
  while (xOf(end) < right) end++;
  return platforms.slice(first, end);
}

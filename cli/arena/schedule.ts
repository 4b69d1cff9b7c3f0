// The order of play. Every pair meets on the same seeds, and plays each from both seats.

import { createRandom, nextSeed } from '#common/game/random.ts';
import type { Entrant } from './entrants.ts';

export interface Pairing {
  /** From 1. */
  readonly number: number;
  readonly seed: number;
  readonly seats: readonly Entrant[];
}

/** A seed at a time, so that a contest that is stopped early has still been fair to most. */
export function planSchedule(entrants: readonly Entrant[], gamesEach: number, seed: number): Pairing[] {
  const random = createRandom(seed);
  const seeds = Array.from({ length: gamesEach / 2 }, () => nextSeed(random));
  const seatings = entrants.flatMap((one, index) =>
    entrants.slice(index + 1).flatMap((other) => [
      [one, other],
      [other, one],
    ]),
  );
  return seeds
    .flatMap((dealt) => seatings.map((seats) => ({ seed: dealt, seats })))
    .map((pairing, index) => ({ number: index + 1, ...pairing }));
}

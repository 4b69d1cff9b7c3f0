// The order of play. Every pair meets on the same seeds, and plays each from both seats.

import { createRandom, nextSeed } from '#common/game/random.ts';
import type { MatchOptions } from '#common/match/options.ts';
import { MAX_NAME_LENGTH } from '#common/protocol/limits.ts';
import type { Entrant } from './entrants.ts';

export interface Pairing {
  /** From 1. */
  readonly number: number;
  readonly seed: number;
  readonly sides: readonly Entrant[];
}

/** A copy of an entrant, in one seat. */
export type Starter = Entrant & {
  /** An index in `sides`. */
  readonly side: number;
  /** The same, in a game of teams. */
  readonly team?: number;
};

/** By seat. Copies are numbered, since no two at a table may share a name. */
export function lineupOf(
  { sides }: Pairing,
  { seats, teams }: Pick<MatchOptions, 'seats' | 'teams'>,
): Starter[] {
  const size = seats / sides.length;
  return sides.flatMap((entrant, side) =>
    Array.from({ length: size }, (_, copy) => ({
      ...entrant,
      name:
        size > 1
          ? `${[...entrant.name]
              .slice(0, MAX_NAME_LENGTH - 3)
              .join('')
              .trim()} ${side * size + copy + 1}`
          : entrant.name,
      side,
      ...(teams > 0 && { team: side }),
    })),
  );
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
    .flatMap((dealt) => seatings.map((sides) => ({ seed: dealt, sides })))
    .map((pairing, index) => ({ number: index + 1, ...pairing }));
}

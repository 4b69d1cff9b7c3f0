// The order of play. Everyone meets on the same maps and seeds, and plays each from every seat.

import { pair } from '#common/cup/pairing.ts';
import type { Draw } from '#common/cup/record.ts';
import { createRandom, nextSeed, shuffled } from '#common/game/random.ts';
import type { MatchOptions } from '#common/match/options.ts';
import { MAX_NAME_LENGTH } from '#common/protocol/limits.ts';
import { TEAM_COUNTS } from '#common/protocol/view.ts';
import type { Entrant } from './entrants.ts';
import type { ArenaFlags } from './flags.ts';

export interface Pairing {
  /** From 1. */
  readonly number: number;
  readonly seed: number;
  readonly options: MatchOptions;
  readonly sides: readonly Entrant[];
}

/** A copy of an entrant, in one seat. */
export type Starter = Entrant & {
  /** An index in `sides`. */
  readonly side: number;
  /** The same, in a game of teams. */
  readonly team?: number;
};

export function titleOf({ sides }: Pick<Pairing, 'sides'>): string {
  return sides.map(({ name }) => name).join(' vs ');
}

/** By seat. Copies are numbered, since no two at a table may share a name. */
export function lineupOf({ sides, options: { seats, teams } }: Pairing): Starter[] {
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

/** At tables of two, every pair. At larger ones, enough draws for each to have as many opponents as there are. */
function tablesOf(entrants: readonly Entrant[], size: number, seed: number): Entrant[][] {
  if (size === 2) return entrants.flatMap((one, at) => entrants.slice(at + 1).map((other) => [one, other]));
  const random = createRandom(seed);
  const draws: Draw[] = [];
  while (draws.length * (size - 1) < entrants.length - 1)
    draws.push(pair(shuffled(random, [...entrants.keys()]), size, draws, false));
  return draws.flatMap(({ tables }) =>
    tables.map((table) => table.entrants.flatMap((at) => entrants[at] ?? [])),
  );
}

/** A seed at a time, so that a contest that is stopped early has still been fair to most. */
export function planSchedule(
  entrants: readonly Entrant[],
  maps: readonly MatchOptions[],
  { games, seats: size }: Pick<ArenaFlags, 'games' | 'seats'>,
  seed: number,
): Pairing[] {
  const random = createRandom(seed);
  const seeds = Array.from({ length: games / 2 }, () => nextSeed(random));
  return seeds
    .flatMap((dealt) =>
      maps.flatMap((full) =>
        tablesOf(entrants, size, dealt).flatMap((table) => {
          const teams = TEAM_COUNTS.find((count) => full.teams > 0 && count === table.length) ?? 0;
          const options = { ...full, seats: (full.seats / size) * table.length, teams };
          return table.map((_, turn) => ({
            seed: dealt,
            options,
            sides: [...table.slice(turn), ...table.slice(0, turn)],
          }));
        }),
      ),
    )
    .map((pairing, index) => ({ number: index + 1, ...pairing }));
}

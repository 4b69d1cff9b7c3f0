// What can be seen of a round of Conquista, and what can happen in it.

import { flag, int, list, nullable, struct, type ValueOf, variant } from 'sala/game';

const city = struct({
  id: int,
  x: int,
  y: int,
  owner: nullable(int),
  level: int,
  population: nullable(int),
  hidden: flag,
  seenAt: nullable(int),
});

/** `departs` and `arrives` are ticks, so a column's place on the road needs no updates. */
const move = struct({ id: int, owner: int, from: int, to: int, troops: int, departs: int, arrives: int });

export const viewFields = struct({
  cities: list(city),
  moves: list(move, 'id'),
  out: list(int),
  teams: list(struct({ seat: int, team: int })),
});

export const eventFields = variant({
  sent: { seat: int, from: int, to: int, troops: int },
  upgraded: { seat: int, city: int, level: int },
  reinforced: { seat: int, city: int, troops: int },
  /** An attack that the city withstood. */
  repelled: { seat: int, city: int, troops: int },
  captured: { seat: int, city: int, from: nullable(int) },
  eliminated: { seat: int },
});

export type CityView = ValueOf<typeof city>;
export type MoveView = ValueOf<typeof move>;
export type ConquistaView = ValueOf<typeof viewFields>;
export type ConquistaEvent = ValueOf<typeof eventFields>;

/** A line of the ranking. */
export type ConquistaStanding = {
  readonly seat: number;
  readonly place: number;
  readonly team?: number;
  readonly cities: number;
  /** In cities and on the road. */
  readonly population: number;
  readonly captures: number;
  /** Attacking troops that fell at a city of theirs which held, and troops of theirs that reinforced an ally. */
  readonly repelled: number;
  readonly aid: number;
  /** The population at even steps from the first tick to the last, as many for every player. */
  readonly history: readonly number[];
};

export type ConquistaEnding = 'conquest' | 'time';

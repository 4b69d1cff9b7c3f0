// A round of Conquista as plain data, and how it begins.

import { createRandom, type Deal, type Round } from 'sala/game';
import type { BotMind } from './bot-mind.ts';
import { createHistory, type History } from './history.ts';
import type { ConquistaMap } from './map.ts';
import type { ConquistaCommand } from './orders.ts';
import type { ConquistaSettings } from './settings.ts';
import { dealStarts, dealTeamStarts } from './starts.ts';
import { NEUTRAL_POPULATION, START_POPULATION, TICK_RATE } from './tuning.ts';
import type { ConquistaEvent, ConquistaView, MoveView } from './view.ts';

/** Every level makes a whole number of quarter troops a second, and so of these parts a tick. */
export const PARTS_PER_TROOP = 4 * TICK_RATE;

export interface City {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  owner: number | null;
  level: number;
  /** The population, in parts of a troop, so that production never drifts. */
  parts: number;
}

export interface Player {
  readonly seat: number;
  /** The tick at which they went out. */
  out: number | null;
  captures: number;
  repelled: number;
  aid: number;
}

export interface ConquistaState {
  tick: number;
  readonly cities: readonly City[];
  moves: MoveView[];
  nextMove: number;
  readonly players: readonly Player[];
  readonly teams: ConquistaView['teams'];
  readonly history: History;
}

/** For each city, how a seat last saw it, or null if it never has. `until` is null while it is in sight. */
export type Chart = readonly ({
  readonly owner: number | null;
  readonly level: number;
  readonly until: number | null;
} | null)[];

export interface ConquistaTypes {
  map: ConquistaMap;
  settings: ConquistaSettings;
  state: ConquistaState;
  view: ConquistaView;
  event: ConquistaEvent;
  command: ConquistaCommand;
  input: never;
  mind: BotMind;
  memory: Chart;
}

export type ConquistaRound = Round<ConquistaTypes>;

export function setup({ map, seats, teams: dealt, seed }: Deal<ConquistaTypes>): ConquistaState {
  const random = createRandom(seed);
  const teams = dealt ? seats.map((seat) => ({ seat, team: dealt.bySeat[seat] ?? 0 })) : [];
  const starts = dealt
    ? dealTeamStarts(
        map,
        teams.map(({ team }) => team),
        random,
      )
    : dealStarts(map, seats.length, random);
  const cities = map.cities.map(({ x, y, level, population }, id): City => {
    const owner = seats[starts.indexOf(id)] ?? null;
    const troops = population ?? (owner === null ? NEUTRAL_POPULATION : START_POPULATION);
    return { id, x, y, owner, level, parts: troops * PARTS_PER_TROOP };
  });
  return {
    tick: 0,
    cities,
    moves: [],
    nextMove: 0,
    players: seats.map((seat): Player => ({ seat, out: null, captures: 0, repelled: 0, aid: 0 })),
    teams,
    history: createHistory(seats.map((seat) => strength({ cities, moves: [] }, seat))),
  };
}

/** Whole troops: what is shown, sent and fought. */
export function population(city: City): number {
  return Math.floor(city.parts / PARTS_PER_TROOP);
}

/** A player's whole troops, in cities and on the road. */
export function strength(state: Pick<ConquistaState, 'cities' | 'moves'>, seat: number): number {
  let troops = 0;
  for (const city of state.cities) if (city.owner === seat) troops += population(city);
  for (const move of state.moves) if (move.owner === seat) troops += move.troops;
  return troops;
}

export function viewOf({ cities, moves, players, teams }: ConquistaState): ConquistaView {
  return {
    cities: cities.map((city) => {
      const { id, x, y, owner, level } = city;
      return { id, x, y, owner, level, population: population(city), hidden: false, seenAt: null };
    }),
    // A move never changes, so views may share it.
    moves: [...moves],
    out: players.filter(({ out }) => out !== null).map(({ seat }) => seat),
    teams,
  };
}

// When a round is over, and who stands where.

import { type Outcome, rank, soleLeader, type Teams } from 'sala/game';
import { chart } from './history.ts';
import { sidesIn } from './sides.ts';
import { type ConquistaRound, type ConquistaState, type ConquistaTypes, strength } from './state.ts';
import { TICK_RATE } from './tuning.ts';
import type { ConquistaEnding, ConquistaStanding } from './view.ts';

export interface ConquistaOutcome extends Outcome {
  readonly ranking: readonly ConquistaStanding[];
  readonly ending: ConquistaEnding;
}

/** Whoever lasted longer is ahead. Among those who lasted to the end, the larger population is. */
function standings(state: ConquistaState): ConquistaStanding[] {
  const { players, cities, history, tick } = state;
  return rank(players, ({ seat, out }) => [out ?? Infinity, strength(state, seat)]).map(([player, place]) => {
    const { seat, captures, repelled, aid } = player;
    const population = strength(state, seat);
    return {
      seat,
      place,
      cities: cities.filter((city) => city.owner === seat).length,
      population,
      captures,
      repelled,
      aid,
      history: chart(history, players.indexOf(player), tick, population),
    };
  });
}

export function outcome({ state, settings }: ConquistaRound, timeUp = false): ConquistaOutcome | null {
  const sideOf = sidesIn(state);
  const left = new Set(state.players.filter(({ out }) => out === null).map(({ seat }) => sideOf(seat))).size;
  if (left > 1 && state.tick < Math.round(settings.timeLimit * 60 * TICK_RATE) && !timeUp) return null;
  const ranking = standings(state);
  return { winner: left > 0 ? soleLeader(ranking) : null, ranking, ending: left > 1 ? 'time' : 'conquest' };
}

/** A team stands as one player would who had all of its troops. */
export const teams: Teams<ConquistaTypes> = {
  standing({ state }, team) {
    const members = state.players.filter(({ seat }) => sidesIn(state)(seat) === team);
    const score = members.reduce((sum, { seat }) => sum + strength(state, seat), 0);
    return { score, merits: [Math.max(...members.map(({ out }) => out ?? Infinity)), score] };
  },
};

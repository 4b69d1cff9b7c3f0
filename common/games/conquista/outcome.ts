// When a round is over, and who stands where.

import type { Outcome } from '#common/game/contract.ts';
import { chart } from './history.ts';
import { type ConquistaRound, type ConquistaState, type Player, strength } from './state.ts';
import { TICK_RATE } from './tuning.ts';
import type { ConquistaEnding, ConquistaStanding } from './view.ts';

export interface ConquistaOutcome extends Outcome {
  readonly ranking: readonly ConquistaStanding[];
  readonly ending: ConquistaEnding;
}

/** Whoever lasted longer is ahead. Among those who lasted to the end, the larger population is. */
function isAhead(state: ConquistaState, a: Player, b: Player): boolean {
  if (a.out !== b.out) return (a.out ?? Infinity) > (b.out ?? Infinity);
  return strength(state, a.seat) > strength(state, b.seat);
}

function rank(state: ConquistaState): ConquistaStanding[] {
  const standings = state.players.map((player, index): ConquistaStanding => {
    const { seat, captures } = player;
    const population = strength(state, seat);
    return {
      seat,
      place: 1 + state.players.filter((other) => isAhead(state, other, player)).length,
      cities: state.cities.filter((city) => city.owner === seat).length,
      population,
      captures,
      history: chart(state.history, index, state.tick, population),
    };
  });
  return standings.sort((a, b) => a.place - b.place);
}

export function outcome({ state, settings }: ConquistaRound): ConquistaOutcome | null {
  const left = state.players.filter((player) => player.out === null).length;
  if (left > 1 && state.tick < Math.round(settings.timeLimit * 60 * TICK_RATE)) return null;
  const ranking = rank(state);
  const [first, second] = ranking;
  const winner = first && left > 0 && second?.place !== 1 ? first.seat : null;
  return { winner, ranking, ending: left > 1 ? 'time' : 'conquest' };
}

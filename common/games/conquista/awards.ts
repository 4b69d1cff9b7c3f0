// What a player of Conquista can be praised for.

import { atLeast } from 'sala/game';
import type { ConquistaStanding } from './view.ts';

type Ranking = readonly ConquistaStanding[];

/** Less than these is no feat. Early in a round, a handful of troops would be a great lead. */
const LEAST = { comeback: 30, strongest: 40, repelled: 20, aid: 20, captures: 3 };

/** The most by which a winner's side trailed another, as a percentage of that side. It goes to the strongest of them. */
function comeback(line: ConquistaStanding, ranking: Ranking): number {
  const sideOf = ({ seat, team }: ConquistaStanding): number => team ?? seat;
  const first = ranking.filter(({ place }) => place === 1);
  if (line !== first[0] || first.some((other) => sideOf(other) !== sideOf(line))) return 0;
  const deficits = line.history.map((_, point) => {
    const troops = (of: ConquistaStanding): number =>
      ranking.reduce((sum, one) => sum + (sideOf(one) === sideOf(of) ? (one.history[point] ?? 0) : 0), 0);
    const strongest = Math.max(...ranking.map(troops));
    return strongest < LEAST.strongest ? 0 : Math.round(100 * (1 - troops(line) / strongest));
  });
  return atLeast(Math.max(...deficits), LEAST.comeback);
}

export const awards = {
  comeback,
  defender: ({ repelled }: ConquistaStanding): number => atLeast(repelled, LEAST.repelled),
  ally: ({ aid }: ConquistaStanding): number => atLeast(aid, LEAST.aid),
  conqueror: ({ captures }: ConquistaStanding): number => atLeast(captures, LEAST.captures),
};

export type ConquistaAward = keyof typeof awards;

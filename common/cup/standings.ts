// Who stands where in a cup. It follows from the results alone, so a corrected result corrects it.

import { rank } from '../game/ranking.ts';
import type { TableResult } from '../protocol/cups.ts';
import { groupsByRound } from './knockout.ts';
import type { Cup } from './record.ts';

export const WIN = 100;

export interface EntrantStanding {
  readonly entrant: number;
  readonly place: number;
  readonly points: number;
  readonly tieBreaks: readonly number[];
}

/**
 * For each place, the percentage of its rivals that it beat, with half for each that it drew with. So the mean is 50
 * among any number. One who did not come is beaten by all.
 */
export function pointsFor({ places, beatBots }: TableResult): number[] {
  const inOrder = places.map((place) => place ?? Infinity).sort((a, b) => a - b);
  return places.map((place) => {
    if (place === null) return 0;
    // A bot can cost nobody a place, so losing to one is worth what an average game is.
    if (places.length === 1) return beatBots ? WIN : WIN / 2;
    const ahead = (inOrder.indexOf(place) + inOrder.lastIndexOf(place)) / 2;
    return Math.round((WIN * (places.length - 1 - ahead)) / (places.length - 1));
  });
}

/** Best first, and among equals by seed. */
export function standingsOf(cup: Cup): EntrantStanding[] {
  return cup.format === 'knockout' ? byGroups(cup) : byPoints(cup);
}

function byGroups(cup: Cup): EntrantStanding[] {
  const groups = groupsByRound(cup).at(-1) ?? [];
  const lines = groups.flatMap(({ place, members }) => members.map((entrant) => ({ entrant, place })));
  // They wait for the round that is being played to end.
  const late = [...cup.entrants.keys()]
    .slice(lines.length)
    .map((entrant) => ({ entrant, place: lines.length + 1 }));
  const all = [...lines, ...late].sort((a, b) => a.place - b.place || a.entrant - b.entrant);
  const points = pointsFor({ places: all.map(({ place }) => place) });
  return all.map((line, at) => ({ ...line, points: points[at] ?? 0, tieBreaks: [] }));
}

const sum = (figures: readonly number[]): number => figures.reduce((total, figure) => total + figure, 0);

function byPoints({ format, entrants, rounds }: Cup): EntrantStanding[] {
  const tallies = entrants.map((_, entrant) => ({
    entrant,
    games: [] as { points: number; met: number[]; theirs: number }[],
  }));
  for (const { tables, byes, begun } of rounds) {
    for (const bye of begun ? byes : []) tallies[bye]?.games.push({ points: WIN, met: [], theirs: 0 });
    for (const { entrants: seated, result } of tables) {
      const given = result ? pointsFor(result) : [];
      for (const [at, points] of given.entries()) {
        const entrant = seated[at] ?? -1;
        const met = seated.filter((other) => other !== entrant);
        tallies[entrant]?.games.push({ points, met, theirs: (sum(given) - points) / (met.length || 1) });
      }
    }
  }
  const totals = tallies.map(({ games }) => sum(games.map(({ points }) => points)));
  const lines = tallies.map(({ entrant, games }) => {
    const strength = (met: readonly number[]): number =>
      sum(met.map((other) => totals[other] ?? 0)) / (met.length || 1);
    const wins = games.filter(({ points }) => points === WIN).length;
    const buchholz = sum(games.map(({ met }) => strength(met)));
    const sonnebornBerger = sum(games.map(({ met, points }) => (strength(met) * points) / WIN));
    // What opponents got at one's own table would favour the winner of a larger one.
    const elsewhere = buchholz - sum(games.map(({ theirs }) => theirs));
    const tieBreaks = format === 'swiss' ? [buchholz, sonnebornBerger] : [wins, elsewhere];
    return { entrant, points: totals[entrant] ?? 0, tieBreaks: tieBreaks.map(Math.round) };
  });
  return rank(lines, ({ points, tieBreaks }) => [points, ...tieBreaks]).map(([line, place]) => ({
    ...line,
    place,
  }));
}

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
  return all.map(({ entrant, place }, at) => ({ entrant, place, points: points[at] ?? 0, tieBreaks: [] }));
}

const sum = (figures: readonly number[]): number => figures.reduce((total, figure) => total + figure, 0);

/** One entrant's round. A bye has nobody `seated`. `theirs` is what the others at the table got, on average. */
interface Played {
  readonly points: number;
  readonly seated: readonly number[];
  readonly theirs: number;
}

function byPoints({ format, entrants, rounds }: Cup): EntrantStanding[] {
  const played = entrants.map((): Played[] => []);
  for (const { tables, byes, begun } of rounds) {
    for (const bye of begun ? byes : []) played[bye]?.push({ points: WIN, seated: [], theirs: 0 });
    for (const { entrants: seated, result } of tables) {
      const given = result ? pointsFor(result) : [];
      const all = sum(given);
      given.forEach((points, at) => {
        played[seated[at] ?? -1]?.push({ points, seated, theirs: (all - points) / (seated.length - 1 || 1) });
      });
    }
  }
  const totals = played.map((games) => games.reduce((total, { points }) => total + points, 0));
  const lines = played.map((games, entrant) => {
    const own = { wins: 0, buchholz: 0, sonnebornBerger: 0, theirs: 0 };
    for (const { points, seated, theirs } of games) {
      let met = 0;
      for (const other of seated) if (other !== entrant) met += totals[other] ?? 0;
      const strength = met / Math.max(1, seated.length - 1);
      if (points === WIN) own.wins++;
      own.buchholz += strength;
      own.sonnebornBerger += (strength * points) / WIN;
      own.theirs += theirs;
    }
    // What opponents got at one's own table would favour the winner of a larger one.
    const tieBreaks =
      format === 'swiss' ? [own.buchholz, own.sonnebornBerger] : [own.wins, own.buchholz - own.theirs];
    return { entrant, points: totals[entrant] ?? 0, tieBreaks: tieBreaks.map(Math.round) };
  });
  return rank(lines, ({ points, tieBreaks }) => [points, ...tieBreaks]).map(
    ([{ entrant, points, tieBreaks }, place]) => ({ entrant, points, tieBreaks, place }),
  );
}

// Which start city each player is dealt.

import { type Random, shuffled } from 'sala/game';
import { distance, leastGap } from './geometry.ts';
import type { ConquistaMap, MapCity } from './map.ts';
import { sharesOf } from './map-fairness.ts';

const DRAWS = 256;
/** A deal may be this much tighter than the widest, so that a map does not always open alike. */
const TOLERANCE = 0.8;

const TEAM_DRAWS = 48;
/** Teams may be this much more mingled than in the most compact deal, and this much less even than in the fairest of those. */
const MINGLING = 1.25;
const UNEVENNESS = 0.98;

type Start = MapCity & { readonly id: number };

function startsOf({ cities }: ConquistaMap): Start[] {
  return cities.map((city, id) => ({ ...city, id })).filter((city) => city.start);
}

/** A city's id for each player, in random order and well apart. */
export function dealStarts(map: ConquistaMap, players: number, random: Random): number[] {
  const starts = startsOf(map);
  const deals = Array.from({ length: DRAWS }, () => {
    const cities = shuffled(random, starts).slice(0, players);
    return { cities, gap: leastGap(cities) };
  });
  const widest = Math.max(...deals.map((deal) => deal.gap));
  return deals.find((deal) => deal.gap >= widest * TOLERANCE)?.cities.map((city) => city.id) ?? [];
}

/** A city's id for each player, given each one's team. Allies begin side by side, and the teams with even prospects. */
export function dealTeamStarts(map: ConquistaMap, teams: readonly number[], random: Random): number[] {
  const starts = startsOf(map);
  const deals = Array.from({ length: TEAM_DRAWS }, () => {
    const homes = clusters(starts, teams, random);
    return { homes, mingling: minglingOf(homes, teams) };
  });
  const least = Math.min(...deals.map(({ mingling }) => mingling));
  const compact = deals
    .filter(({ mingling }) => mingling <= least * MINGLING)
    .map(({ homes }) => ({ homes, evenness: evennessOf(sharesOf(map, homes), teams) }));
  const fairest = Math.max(...compact.map(({ evenness }) => evenness));
  return compact.find(({ evenness }) => evenness >= fairest * UNEVENNESS)?.homes.map(({ id }) => id) ?? [];
}

/** Each team in turn takes any free start, and those nearest to it. */
function clusters(starts: readonly Start[], teams: readonly number[], random: Random): Start[] {
  let free = [...starts];
  const taken = new Map<number, Start[]>();
  for (const team of shuffled(random, [...new Set(teams)])) {
    free = shuffled(random, free);
    const [first] = free;
    if (first) free.sort((a, b) => distance(first, a) - distance(first, b));
    taken.set(team, shuffled(random, free.splice(0, teams.filter((one) => one === team).length)));
  }
  return teams.flatMap((team) => taken.get(team)?.pop() ?? []);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean distance between allies, over that between rivals. Where either has no pair, it counts as 1. */
function minglingOf(homes: readonly Start[], teams: readonly number[]): number {
  const gaps = (allied: boolean): number[] =>
    homes.flatMap((a, one) =>
      homes
        .slice(0, one)
        .flatMap((b, other) => ((teams[one] === teams[other]) === allied ? distance(a, b) : [])),
    );
  return (mean(gaps(true)) || 1) / (mean(gaps(false)) || 1);
}

/** The worst team's share for each of its players, over the best one's. */
function evennessOf(shares: readonly number[], teams: readonly number[]): number {
  const means = teams.map((team) => mean(shares.filter((_, player) => teams[player] === team)));
  return Math.min(...means) / Math.max(...means);
}

// How evenly a map treats its starts, with a player on every one. It is an estimate from the layout:
// the starts divide each city's production by how soon they could take it.

import { distance } from './geometry.ts';
import type { ConquistaMap, MapCity } from './map.ts';
import { LEVELS, MARCH_SPEED, NEUTRAL_POPULATION, SEATS, START_POPULATION } from './tuning.ts';

/** The least score for each verdict. */
const FAIR = 0.98;
const UNEVEN = 0.85;

export interface StartProspects {
  /** The city's id. */
  readonly city: number;
  /** Its part of all the map's production. The shares add up to 1. */
  readonly share: number;
}

export interface Fairness {
  /** The worst start's share over the best one's: 1 when all are alike. */
  readonly score: number;
  readonly verdict: 'fair' | 'uneven' | 'unfair';
  readonly starts: readonly StartProspects[];
}

function production({ level }: MapCity): number {
  return LEVELS[level - 1]?.production ?? 1;
}

function garrison({ population, start }: MapCity): number {
  return population ?? (start ? START_POPULATION : NEUTRAL_POPULATION);
}

/** Falls with the square of the seconds that it takes to raise the troops and march them there. */
function pull(home: MapCity, target: MapCity): number {
  const raising = Math.max(0, garrison(target) - garrison(home)) / production(home);
  // A second to give the order, which also keeps a city from dividing by zero.
  return (1 + raising + distance(home, target) / MARCH_SPEED) ** -2;
}

/** With a player at each of those homes: the part of the map's production that each can expect. */
export function sharesOf({ cities }: ConquistaMap, homes: readonly MapCity[]): number[] {
  const total = cities.reduce((sum, city) => sum + production(city), 0);
  const prizes = cities.map((city) => ({
    city,
    worth: production(city) / total / homes.reduce((sum, home) => sum + pull(home, city), 0),
  }));
  return homes.map((home) => prizes.reduce((sum, { city, worth }) => sum + worth * pull(home, city), 0));
}

/** Null with too few starts to compare. */
export function measureFairness(map: ConquistaMap): Fairness | null {
  const homes = map.cities.filter(({ start }) => start);
  if (homes.length < SEATS.min) return null;
  const shares = sharesOf(map, homes);
  const starts = homes.map((home, at) => ({ city: map.cities.indexOf(home), share: shares[at] ?? 0 }));
  const score = Math.min(...shares) / Math.max(...shares);
  if (score >= FAIR) return { score, verdict: 'fair', starts };
  return { score, verdict: score >= UNEVEN ? 'uneven' : 'unfair', starts };
}

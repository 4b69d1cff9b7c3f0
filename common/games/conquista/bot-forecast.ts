// What will become of a city if nobody gives another order: the sum that a good player does by eye.

import type { Column } from './battle.ts';
import type { SideOf } from './sides.ts';
import { LEVELS, TICK_RATE } from './tuning.ts';
import type { CityView } from './view.ts';

/** A city whose troops are known, or guessed. */
export interface Reckoned extends CityView {
  readonly population: number;
}

export interface Arrival extends Column {
  readonly arrives: number;
}

export interface Forecast {
  /** After the last arrival. */
  readonly owner: number | null;
  readonly population: number;
  /** How many could leave now without the city falling. */
  readonly spare: number;
}

export function forecast(
  city: Reckoned,
  arrivals: readonly Arrival[],
  now: number,
  sideOf: SideOf,
): Forecast {
  const { production = 0, capacity = 0 } = LEVELS[city.level - 1] ?? {};
  let { owner, population } = city;
  let spare = population;
  let tick = now;
  for (const arrival of arrivals.toSorted((a, b) => a.arrives - b.arrives)) {
    if (owner !== null && population < capacity) {
      population = Math.min(capacity, population + (production * (arrival.arrives - tick)) / TICK_RATE);
    }
    tick = arrival.arrives;
    population += sideOf(arrival.owner) === sideOf(owner) ? arrival.troops : -arrival.troops;
    if (population <= 0) [owner, population] = [arrival.owner, -population];
    if (sideOf(arrival.owner) !== sideOf(city.owner))
      spare = Math.min(spare, owner === city.owner ? population - 1 : 0);
  }
  return { owner, population, spare: Math.max(0, Math.floor(spare)) };
}

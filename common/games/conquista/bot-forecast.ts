// What will become of a city if nobody gives another order: the sum that a good player does by eye.

import { type Column, fight } from './battle.ts';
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

export function forecast(city: Reckoned, arrivals: readonly Arrival[], now: number): Forecast {
  const { production = 0, capacity = 0 } = LEVELS[city.level - 1] ?? {};
  let { owner, population } = city;
  let spare = population;
  let tick = now;
  for (const arrival of arrivals.toSorted((a, b) => a.arrives - b.arrives)) {
    if (owner !== null && population < capacity) {
      population = Math.min(capacity, population + (production * (arrival.arrives - tick)) / TICK_RATE);
    }
    tick = arrival.arrives;
    const battle = fight(owner, population, [arrival]);
    population = battle.population;
    owner = battle.captor ?? owner;
    if (arrival.owner !== city.owner) spare = Math.min(spare, owner === city.owner ? population - 1 : 0);
  }
  return { owner, population, spare: Math.max(0, Math.floor(spare)) };
}

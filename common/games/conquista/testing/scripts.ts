// Two ways to play with no cunning, as yardsticks for the bots.

import { distance } from '../geometry.ts';
import type { ConquistaCommand } from '../orders.ts';
import { viewOf } from '../state.ts';
import { TICK_RATE } from '../tuning.ts';
import type { CityView } from '../view.ts';
import type { Strategy } from './play.ts';

/** Upgrades a hamlet, and otherwise sends everyone to the nearest foreign city once they outnumber it. */
function obviousOrder(city: CityView, cities: readonly CityView[]): ConquistaCommand[] {
  if (city.level === 1) return city.population >= 10 ? [{ type: 'upgrade', city: city.id }] : [];
  const [target] = cities
    .filter(({ owner }) => owner !== city.owner)
    .sort((a, b) => distance(a, city) - distance(b, city));
  if (!target || city.population < Math.min(45, target.population + 5)) return [];
  return [{ type: 'send', from: city.id, to: target.id, mode: 3 }];
}

/** Every so many seconds, gives the obvious order in up to so many cities, the largest first. */
function script(seconds: number, orders: number): Strategy {
  return ({ state }, seat) => {
    if (state.tick % (seconds * TICK_RATE) !== 0) return [];
    const { cities } = viewOf(state);
    const own = cities.filter((city) => city.owner === seat).sort((a, b) => b.population - a.population);
    return own.flatMap((city) => obviousOrder(city, cities)).slice(0, orders);
  };
}

export const slowScript: Strategy = script(3, 1);
export const tirelessScript: Strategy = script(1, Infinity);

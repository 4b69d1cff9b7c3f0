// Which start cities are dealt when a map has more of them than there are players.

import { type Random, shuffled } from '#common/game/random.ts';
import { leastGap } from './geometry.ts';
import type { ConquistaMap } from './map.ts';

const DRAWS = 256;
/** A deal may be this much tighter than the widest, so that a map does not always open alike. */
const TOLERANCE = 0.8;

/** A city's id for each player, in random order and well apart. */
export function dealStarts(map: ConquistaMap, players: number, random: Random): number[] {
  const starts = map.cities.map((city, id) => ({ ...city, id })).filter((city) => city.start);
  const deals = Array.from({ length: DRAWS }, () => {
    const cities = shuffled(random, starts).slice(0, players);
    return { cities, gap: leastGap(cities) };
  });
  const widest = Math.max(...deals.map((deal) => deal.gap));
  return deals.find((deal) => deal.gap >= widest * TOLERANCE)?.cities.map((city) => city.id) ?? [];
}

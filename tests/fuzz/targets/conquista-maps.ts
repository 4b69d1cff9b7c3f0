// Conquista's maps.

import { below, chance, type Random } from '#common/game/random.ts';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import { mapFormat } from '#common/games/conquista/map-format.ts';
import { mapCases } from '../map-cases.ts';
import type { Target } from '../target.ts';

function smallMap(random: Random): ConquistaMap {
  const cities = Array.from({ length: chance(random, 0.2) ? 3 : 2 }, (_, id) => ({
    x: 200 + 400 * id,
    y: 200 + below(random, 500),
    start: id < 2,
    level: chance(random, 0.1) ? 2 : 1,
    population: chance(random, 0.1) ? below(random, 50) : null,
  }));
  return { name: chance(random, 0.3) ? 'Año' : '', width: 1200, height: 900, cities };
}

export const target: Target = (random) => mapCases(random, () => mapFormat.write(smallMap(random)));

// Bots give the orders that people give.

import type { BotMove, Bots } from '#common/game/contract.ts';
import { createRandom, pick } from '#common/game/random.ts';
import { distance } from './geometry.ts';
import { type ConquistaTypes, viewOf } from './state.ts';

export const bots: Bots<ConquistaTypes> = {
  create: (level, seed) => ({ level, random: createRandom(seed) }),
  think(mind, { state }, seat): BotMove<ConquistaTypes> {
    if (state.tick % (120 / mind.level) !== 20) return {};
    const { cities } = viewOf(state);
    const from = pick(
      mind.random,
      cities.filter((city) => city.owner === seat && city.population > 12),
    );
    if (!from) return {};
    if (from.level === 1) return { commands: [{ type: 'upgrade', city: from.id }] };
    const [to] = cities
      .filter((city) => city.owner !== seat)
      .sort((a, b) => distance(a, from) - distance(b, from));
    return to ? { commands: [{ type: 'send', from: from.id, to: to.id, mode: 3 }] } : {};
  },
};

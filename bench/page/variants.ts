// The real rules, bent so that a scene is busy without a wait, or a round is over at once.

import type { Game } from '#common/game/contract.ts';
import { type ConquistaTypes, conquista } from '#common/games/conquista/game.ts';
import { distance } from '#common/games/conquista/geometry.ts';
import { PARTS_PER_TROOP } from '#common/games/conquista/state.ts';
import { games } from '#common/games/index.ts';
import { type NoodleTypes, noodle } from '#common/games/noodle/game.ts';
import { scrollAt } from '#common/games/noodle/scroll.ts';
import { change } from '#common/games/noodle/state.ts';
import { SAMURAI_REACH, START_X } from '#common/games/noodle/tuning.ts';
import { raycast } from '#common/games/raycast/game.ts';
import type { RaycastTypes } from '#common/games/raycast/state.ts';

/** It begins in mid-round: every city has gone to the nearest player, and has troops to send. */
const SETTLED: Game<ConquistaTypes> = {
  ...conquista,
  setup(deal) {
    const state = conquista.setup(deal);
    const capitals = state.cities.filter(({ owner }) => owner !== null);
    for (const city of state.cities) {
      const [nearest] = capitals.toSorted((a, b) => distance(a, city) - distance(b, city));
      const troops = 10 + ((17 * city.id) % 60);
      Object.assign(city, { owner: nearest?.owner ?? null, level: 3, parts: troops * PARTS_PER_TROOP });
    }
    return state;
  },
};

/** Of the map `keep`, in cells. */
const COURTYARD = { west: 10.5, east: 21, north: 11, south: 18, middle: 14.5 };

/** Everyone is held in the courtyard. The first seat never falls, and walks again and again into its west gate. */
const CROWDED: Game<RaycastTypes> = {
  ...raycast,
  step(round, ...rest) {
    const { west, east, north, south, middle } = COURTYARD;
    for (const player of round.state.players) {
      const { seat, x, y } = player.avatar;
      const within = x >= west && x < (seat === 0 ? west + 3 : east) && y > north && y < south;
      const place =
        seat === 0 ? { x: west, y: middle } : { x: west + 3 + seat / 2, y: middle + (seat % 2 ? 1 : -1) };
      player.avatar = {
        ...player.avatar,
        ...(!within && place),
        ...(seat === 0 && { health: 100, bullets: 50 }),
      };
    }
    raycast.step(round, ...rest);
  },
  setup(deal) {
    const state = raycast.setup(deal);
    for (const player of state.players) player.avatar = { ...player.avatar, angle: 0 };
    return state;
  },
};

/** A ninja whom the samurai is about to catch drops in further on. */
const UNCAUGHT: Game<NoodleTypes> = {
  ...noodle,
  step(round, ...rest) {
    const scroll = Math.round(scrollAt(round.state.tick));
    for (const runner of round.state.runners)
      if (runner.ninja.x < scroll + 2 * SAMURAI_REACH) change(runner, { x: scroll + START_X, y: 100 });
    noodle.step(round, ...rest);
  },
};

export const BUSY: readonly Game[] = [SETTLED, CROWDED, UNCAUGHT];

/** Time is up after half a second. */
export const BRIEF = games.map((game): Game => {
  let ticks = 0;
  return {
    ...game,
    setup(deal) {
      ticks = 0;
      return game.setup(deal);
    },
    step(...all) {
      ticks++;
      game.step(...all);
    },
    outcome: (round, timeUp) => game.outcome(round, timeUp || ticks > game.tickRate / 2),
  };
});

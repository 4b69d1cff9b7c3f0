// The real rules, in rounds that last for as long as a test needs.

import type { Game } from '#common/game/contract.ts';
import type { NoodleTypes } from '#common/games/noodle/game.ts';
import { scrollAt } from '#common/games/noodle/scroll.ts';
import { change as changeNinja } from '#common/games/noodle/state.ts';
import { ATTACK, START_X } from '#common/games/noodle/tuning.ts';
import { type RaycastTypes, raycast } from '#common/games/raycast/game.ts';
import { change } from '#common/games/raycast/state.ts';
import { MAX_BULLETS } from '#common/games/raycast/tuning.ts';
import { OPEN_STREET } from '../noodle/variants.ts';

/** Everyone faces along the hall, with the fastest gun. */
export const ARMED: Game<RaycastTypes> = {
  ...raycast,
  setup(deal) {
    const state = raycast.setup(deal);
    for (const player of state.players) {
      const weapons = [...player.avatar.weapons, 'chain_gun' as const];
      change(player, { angle: 0, weapons, weapon: 'chain_gun', chosen: 'chain_gun', bullets: MAX_BULLETS });
    }
    return state;
  },
};

/** The samurai stands still, just after the truce. */
export const STILL_STREET: Game<NoodleTypes> = {
  ...OPEN_STREET,
  setup(deal) {
    const state = { ...OPEN_STREET.setup(deal), tick: ATTACK.truce };
    const x = scrollAt(ATTACK.truce) + START_X;
    for (const runner of state.runners) changeNinja(runner, { x, clock: ATTACK.truce });
    return state;
  },
  step(round, ...rest) {
    OPEN_STREET.step(round, ...rest);
    round.state.tick = ATTACK.truce;
  },
};

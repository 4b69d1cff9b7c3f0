// The real rules, with nothing left to a bot's luck.

import type { Game } from '#common/game/contract.ts';
import { type RaycastTypes, raycast } from '#common/games/raycast/game.ts';
import { MAX_HEALTH } from '#common/games/raycast/tuning.ts';
import { dealWounds, type Wound } from '#common/games/raycast/wounds.ts';

const FATAL: Wound = { seat: 0, by: 1, weapon: 'pistol', damage: MAX_HEALTH, from: { x: 0, y: 0 } };

/** Seat 1 kills seat 0 as soon as its shield is gone. */
export const FIRST_SEAT_SHOT: Game<RaycastTypes> = {
  ...raycast,
  step(round, inputs, tell) {
    raycast.step(round, inputs, tell);
    dealWounds(round, [FATAL], tell);
  },
};

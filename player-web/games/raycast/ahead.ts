// What lies under the crosshair: an opponent to name, or a door to prompt for.

import { cellAt } from '#common/games/raycast/layout.ts';
import { ahead, canSee, distanceBetween, headingOf, trace } from '#common/games/raycast/sight.ts';
import { HARM, USE } from '#common/games/raycast/tuning.ts';
import type { DoorView, PlayerView } from '#common/games/raycast/view.ts';
import type { Ground, Point } from '#common/games/raycast/walk.ts';
import { bearing, type Pose } from './bearing.ts';

export interface Grounds extends Ground {
  readonly doors: readonly DoorView[];
}

/** Cells. A leaf stands back from the edge of its cell, from which reach is measured. */
const PROMPT_REACH = USE.reach + 0.25;
/** Cells. Enough to cross the edge at which a look has stopped. */
const INSIDE = 1 / 64;

export function opponentAhead(
  ground: Ground,
  eye: Pose,
  opponents: readonly PlayerView[],
): PlayerView | undefined {
  return opponents
    .filter((player) => {
      const halfWidth = (Math.atan2(HARM.pistol.width, distanceBetween(eye, player)) * 180) / Math.PI;
      return (
        player.status === 'alive' && Math.abs(bearing(eye, player)) < halfWidth && canSee(ground, eye, player)
      );
    })
    .sort((a, b) => distanceBetween(eye, a) - distanceBetween(eye, b))[0];
}

/** A shut door within reach. A secret wall is for the player to find. */
export function doorAhead(ground: Grounds, eye: Pose): DoorView | undefined {
  const distance = trace(ground, eye, eye.angle, PROMPT_REACH);
  if (distance >= PROMPT_REACH) return undefined;
  const { x, y } = ahead(eye, headingOf(eye.angle), distance + INSIDE);
  const door = ground.doors[cellAt(ground.layout, Math.floor(y), Math.floor(x))];
  return door?.open === 0 && door.kind !== 'secret_wall' ? door : undefined;
}

/** Just short of the wall or door that a look ends at. */
export function floorAhead(ground: Ground, eye: Pose): Point {
  return ahead(eye, headingOf(eye.angle), Math.max(0, trace(ground, eye, eye.angle) - 0.5));
}

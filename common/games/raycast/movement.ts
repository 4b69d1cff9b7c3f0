// What one input does to its player. The room and the page's prediction both run this.

import { type Movement, quantise } from 'sala/game';
import { avatarWith } from './avatar.ts';
import { layoutOf } from './layout.ts';
import type { RaycastMap } from './map.ts';
import { workTrigger } from './trigger.ts';
import { ANGLE_STEPS, TICK_RATE } from './tuning.ts';
import {
  inputFields,
  type PlayerView,
  playerFields,
  type RaycastEvent,
  type RaycastInput,
  type RaycastView,
  viewFields,
} from './view.ts';
import { type Ground, walk } from './walk.ts';

export interface RaycastMovement {
  map: RaycastMap;
  view: RaycastView;
  event: RaycastEvent;
  input: RaycastInput;
  avatar: PlayerView;
}

/** Any number of degrees, as the wire has them. */
export function wireAngle(degrees: number): number {
  return quantise((degrees % 360) + 360, ANGLE_STEPS) % 360;
}

export function movePlayer(ground: Ground, player: PlayerView, input: RaycastInput): PlayerView {
  if (player.status !== 'alive') return player;
  const angle = wireAngle(input.angle);
  const place = walk(ground, player, { forward: input.forward, strafe: input.strafe, angle });
  return avatarWith(player, place, angle, workTrigger(player, input));
}

export const movement: Movement<RaycastMovement> = {
  tickRate: TICK_RATE,
  fields: { view: viewFields, input: inputFields, avatar: playerFields },
  avatarOf: ({ players }, seat) => players.find((player) => player.seat === seat),
  move: (player, input, { map, view }) =>
    movePlayer({ layout: layoutOf(map), doors: view.doors }, player, input),
};

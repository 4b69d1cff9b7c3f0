// What one input does to its player. The room and the page's prediction both run this.

import type { Movement } from '#common/netcode/predictor.ts';
import { quantise } from '#common/sync/fields.ts';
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
  const { x, y } = walk(ground, player, { forward: input.forward, strafe: input.strafe, angle });
  const { bullets, weapon, trigger, chosen, fired } = workTrigger(player, input);
  // Spelt out, since this runs for every input, and spreading costs more than the move itself.
  return {
    seat: player.seat,
    x,
    y,
    angle,
    status: player.status,
    health: player.health,
    bullets,
    weapon,
    trigger,
    chosen,
    weapons: player.weapons,
    key: player.key,
    shielded: player.shielded,
    lives: player.lives,
    spawns: player.spawns,
    kills: player.kills,
    deaths: player.deaths,
    treasure: player.treasure,
    fired,
  };
}

export const movement: Movement<RaycastMovement> = {
  tickRate: TICK_RATE,
  fields: { view: viewFields, input: inputFields, avatar: playerFields },
  avatarOf: ({ players }, seat) => players.find((player) => player.seat === seat),
  move: (player, input, { map, view }) =>
    movePlayer({ layout: layoutOf(map), doors: view.doors }, player, input),
};

// The one place where an avatar is put together. Every input makes a new one, and an engine is much
// faster at objects that were all built alike, which those made by spreading are not.

import type { Arms } from './trigger.ts';
import type { PlayerView } from './view.ts';
import type { Point } from './walk.ts';

export function avatarWith(player: PlayerView, { x, y }: Point, angle: number, arms: Arms): PlayerView {
  return {
    seat: player.seat,
    team: player.team,
    x,
    y,
    angle,
    status: player.status,
    outAt: player.outAt,
    health: player.health,
    bullets: arms.bullets,
    weapon: arms.weapon,
    trigger: arms.trigger,
    chosen: arms.chosen,
    weapons: player.weapons,
    key: player.key,
    shielded: player.shielded,
    lives: player.lives,
    spawns: player.spawns,
    kills: player.kills,
    deaths: player.deaths,
    treasure: player.treasure,
    fired: arms.fired,
  };
}

export function copyOf(player: PlayerView): PlayerView {
  return avatarWith(player, player, player.angle, player);
}

// What every part of a bot works from in one tick. Opponents and items are not in it: those reach
// the mind only through the senses.

import { bearing, turnBetween } from './bot-geometry.ts';
import type { BotMind } from './bot-mind.ts';
import type { Skill } from './bot-skills.ts';
import { canSee, distanceBetween } from './sight.ts';
import type { PlayerView } from './view.ts';
import type { Ground, Point } from './walk.ts';

export interface Scene {
  readonly mind: BotMind;
  readonly skill: Skill;
  readonly me: PlayerView;
  readonly ground: Ground;
}

export function inSight({ skill, me, ground }: Scene, place: Point): boolean {
  return (
    distanceBetween(me, place) <= skill.eyesight &&
    Math.abs(turnBetween(me.angle, bearing(me, place))) <= skill.fieldOfView / 2 &&
    canSee(ground, me, place)
  );
}

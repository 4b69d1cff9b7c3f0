// What every part of a bot works from in one tick. Whom it can aim at, and what it knows of items, reach
// the mind only through the senses.

import type { Mark } from 'sala/game';
import { bearing, turnBetween } from './bot-geometry.ts';
import type { BotMind } from './bot-mind.ts';
import type { Skill } from './bot-skills.ts';
import { canSee, distanceBetween } from './sight.ts';
import { areAllies } from './state.ts';
import type { PlayerView, RaycastView } from './view.ts';
import type { Ground, Point } from './walk.ts';

export interface Scene {
  readonly mind: BotMind;
  readonly skill: Skill;
  readonly me: PlayerView;
  readonly ground: Ground;
  readonly view: Pick<RaycastView, 'players' | 'flags'>;
  readonly mark: Mark | undefined;
  /** The ticks for which its next input will hold. */
  readonly span: number;
  readonly friendlyFire: boolean;
}

export function inSight({ skill, me, ground }: Scene, place: Point): boolean {
  return (
    distanceBetween(me, place) <= skill.eyesight &&
    Math.abs(turnBetween(me.angle, bearing(me, place))) <= skill.fieldOfView / 2 &&
    canSee(ground, me, place)
  );
}

/** Those who are still in the round. */
export function alliesOf({ me, view }: Scene): PlayerView[] {
  return view.players.filter((one) => one !== me && one.status !== 'out' && areAllies(one, me));
}

/** The opponents to whom someone on its team has a clear line, and would call out. */
export function spotted({ me, view, ground }: Scene): PlayerView[] {
  const living = view.players.filter(({ status }) => status === 'alive');
  const lookouts = living.filter((one) => areAllies(one, me));
  return living.filter(
    (one) => !lookouts.includes(one) && lookouts.some((ally) => canSee(ground, ally, one)),
  );
}

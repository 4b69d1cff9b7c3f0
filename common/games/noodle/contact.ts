// What touches what.

import { pick } from 'sala/game';
import type { Point } from './course.ts';
import { scrollAt } from './scroll.ts';
import type { NoodleState, Runner } from './state.ts';
import { ATTACK, ITEM_SIZE, NINJA, SAMURAI_REACH } from './tuning.ts';

export function ninjasTouch(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= NINJA.width + ATTACK.reach && Math.abs(a.y - b.y) <= NINJA.height;
}

function touchesItem(ninja: Point, item: Point): boolean {
  return (
    Math.abs(ninja.x - item.x) <= (NINJA.width + ITEM_SIZE) / 2 &&
    Math.abs(ninja.y - NINJA.height / 2 - item.y) <= (NINJA.height + ITEM_SIZE) / 2
  );
}

/** Who touches an item. When both do, chance decides, and not the order of the seats. */
export function finderOf({ runners, random }: NoodleState, item: Point): Runner | undefined {
  const touching = runners.filter(({ ninja }) => touchesItem(ninja, item));
  return touching.length > 1 ? pick(random, touching) : touching[0];
}

/** No height is out of his reach. */
export function samuraiReaches({ tick }: NoodleState, { x }: Point): boolean {
  return x <= scrollAt(tick) + SAMURAI_REACH;
}

// Where a bot runs and when it jumps, judged by what is in sight.

import { chance, type Outlook } from 'sala/game';
import { type BotMind, SKILLS } from './bot-mind.ts';
import { type Course, type Point, platformsBetween } from './course.ts';
import type { NoodleTypes } from './state.ts';
import { isLevelWith } from './travel.ts';
import { ITEM_SIZE, NINJA } from './tuning.ts';
import type { NinjaView } from './view.ts';

const HALF = NINJA.width / 2;
/** The highest step that it trusts a jump to make. */
const MAX_RISE = 160;
/** A climb to a pickup starts at most this far before it. */
const CLIMB_LENGTH = 820;
/** It jumps for a pickup overhead from this near. */
const SNATCH = 130;
/** A step up is taken from no nearer than this. */
const MARGIN = 30;

/** The bowl while it is free, or else the next pickup, if the bot cares for it. */
export function goalOf(
  mind: BotMind,
  { map, state }: Outlook<NoodleTypes>,
  ninja: NinjaView,
): Point | undefined {
  if (state.carrier === null) return map.bowl;
  const pickup = state.pickups.find(({ x }) => x + ITEM_SIZE > ninja.x);
  if (!pickup || pickup.x - ninja.x > CLIMB_LENGTH) return undefined;
  if (mind.pickup?.id !== pickup.id) {
    mind.pickup = { id: pickup.id, wanted: chance(mind.random, SKILLS[mind.level].greed) };
  }
  return mind.pickup.wanted ? pickup : undefined;
}

/** Whether a platform is in the way within `sight`, to the right or to the left. */
export function wallAhead(course: Course, { x, y }: Point, way: number, sight: number): boolean {
  const left = way > 0 ? x + HALF : x - HALF - sight;
  return platformsBetween(course, left, left + sight).some((platform) => isLevelWith(platform, y));
}

/** Whether a jump now leads up toward a goal that is overhead. */
export function climbsTo(mind: BotMind, course: Course, { x, y }: Point, goal: Point): boolean {
  const headroom = y - NINJA.height - (goal.y + ITEM_SIZE / 2);
  if (headroom <= 0) return false;
  const front = x + HALF;
  const steps = platformsBetween(course, front, Math.min(goal.x, front + Math.max(mind.takeOff, MARGIN)));
  if (steps.some((step) => step.x >= front && step.y < y && y - step.y <= MAX_RISE)) return true;
  const roofed = platformsBetween(course, x, x + 1).some((platform) => platform.y < y);
  return !roofed && headroom < MAX_RISE && goal.x - x < SNATCH;
}

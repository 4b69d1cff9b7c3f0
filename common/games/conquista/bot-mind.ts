// What a bot remembers, and what sets the three levels apart. All play by the same reasoning.

import type { BotLevel, Random } from 'sala/game';
import { TICK_RATE } from './tuning.ts';

export interface BotMind {
  readonly level: BotLevel;
  readonly random: Random;
  /** The tick of its next look at the map. */
  wakes: number;
}

export interface Skill {
  /** Seconds between two orders, on average. */
  readonly pause: number;
  /** The most cities that it selects for one order. */
  readonly reach: number;
  /** Seconds before it notices another player's column. */
  readonly reaction: number;
  /** The troops to spare that it waits for before attacking a player, for each second of march. */
  readonly caution: number;
  /** By up to what share it misjudges the worth of a plan. */
  readonly whim: number;
  /** Seconds for which it leaves other players' cities alone. */
  readonly truce: number;
  /** Seconds before it begins to press a lead. */
  readonly patience: number;
  /** Whether it saves up for upgrades, passes over poor attacks, and brings troops up from the rear. */
  readonly plansAhead: boolean;
}

export const SKILLS: Readonly<Record<BotLevel, Skill>> = {
  1: {
    pause: 5,
    reach: 1,
    reaction: Infinity,
    caution: 1,
    whim: 0.8,
    truce: 45,
    patience: 180,
    plansAhead: false,
  },
  2: {
    pause: 2.4,
    reach: 3,
    reaction: 2,
    caution: 1,
    whim: 0.5,
    truce: 20,
    patience: 120,
    plansAhead: false,
  },
  3: {
    pause: 0.9,
    reach: 8,
    reaction: 0.5,
    caution: 0,
    whim: 0.1,
    truce: 0,
    patience: 120,
    plansAhead: true,
  },
};

/** As fast as a practised hand, and reached this many seconds after patience runs out. */
const FULL_STRETCH = { pause: 0.5, reach: 12, seconds: 180 };

/**
 * Players with more troops than time trade one city for another for ever. So late in a round a bot
 * in the lead plays ever faster, and finishes it. One that is behind never does.
 */
export function pressing(skill: Skill, tick: number): Skill {
  const urge = Math.min(1, Math.max(0, tick / TICK_RATE - skill.patience) / FULL_STRETCH.seconds);
  return {
    ...skill,
    pause: skill.pause + (FULL_STRETCH.pause - skill.pause) * urge,
    reach: Math.floor(skill.reach + (FULL_STRETCH.reach - skill.reach) * urge),
  };
}

// What a bot is able to do at each level, and what it remembers.

import { type BotLevel, between, createRandom, type Random } from 'sala/game';
import { VIEW } from './tuning.ts';

type Range = readonly [low: number, high: number];

interface Skill {
  /** How far before a platform it jumps. At 0 or less it runs into it first. */
  readonly takeOff: Range;
  /** Ticks until it jumps after being stopped. */
  readonly recovery: Range;
  /** Ticks from touching the opponent to its attack. */
  readonly strike: Range;
  /** The chances that it goes for a pickup, and that it jumps in time for a punch. */
  readonly greed: number;
  readonly dodge: number;
  /** With the bowl, it eases off once it leads by this much, which keeps a beginner in the race. */
  readonly mercy: number;
}

export const SKILLS: Readonly<Record<BotLevel, Skill>> = {
  1: { takeOff: [-40, 90], recovery: [14, 26], strike: [70, 160], greed: 0.3, dodge: 0.3, mercy: 30 },
  2: { takeOff: [-5, 100], recovery: [10, 18], strike: [14, 40], greed: 0.8, dodge: 0.65, mercy: 400 },
  3: { takeOff: [50, 95], recovery: [6, 12], strike: [6, 24], greed: 1, dodge: 0.9, mercy: VIEW.width },
};

export interface BotMind {
  readonly level: BotLevel;
  readonly random: Random;
  /** Ticks until it reacts to the start. */
  asleep: number;
  /** For its next jump, drawn from its skill. */
  takeOff: number;
  recovery: number;
  /** Ticks of touching the opponent that are left before it attacks. */
  strike: number;
  /** The last pickup that it saw, and whether it goes for it. */
  pickup: { readonly id: number; readonly wanted: boolean } | null;
  /** The last punch that it was warned of, and the tick at which it means to jump. */
  punch: { readonly lands: number; readonly jumpAt: number } | null;
}

const START_REACTION: Range = [10, 24];

export function draw(random: Random, [low, high]: Range): number {
  return Math.round(between(random, low, high));
}

export function createMind(level: BotLevel, seed: number): BotMind {
  const random = createRandom(seed);
  const { takeOff, recovery, strike } = SKILLS[level];
  return {
    level,
    random,
    asleep: draw(random, START_REACTION),
    takeOff: draw(random, takeOff),
    recovery: draw(random, recovery),
    strike: draw(random, strike),
    pickup: null,
    punch: null,
  };
}

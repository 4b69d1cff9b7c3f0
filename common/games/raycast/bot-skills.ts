// What sets the three levels apart. All play by the same reasoning. Times are in seconds.

import type { BotLevel } from 'sala/game';
import { TICK_RATE } from './tuning.ts';

export interface Skill {
  /** From seeing or hearing an opponent to doing anything about it. */
  readonly reaction: number;
  /** Degrees, from edge to edge. */
  readonly fieldOfView: number;
  /** In cells: how far off it notices an opponent, and hears a shot. */
  readonly eyesight: number;
  readonly earshot: number;
  /** Degrees a second, at most. */
  readonly turning: number;
  /** Its share of full walking speed. */
  readonly pace: number;
  /** Degrees by which its first aim is off, and the time in which that falls to about a third. */
  readonly flinch: number;
  readonly settling: number;
  /** The standard deviation of its settled aim, in degrees. */
  readonly tremor: number;
  /** How much of a target's motion it allows for, from 0 to 1. */
  readonly tracking: number;
  /** The share of its sidesteps that it takes. For the rest it stands. */
  readonly footwork: number;
  /** How long it holds the trigger of an automatic weapon, and rests between two pulls of any. */
  readonly squeeze: number;
  readonly rest: number;
  /** The health below which it backs out of a fight toward food or a medkit. */
  readonly caution: number;
  readonly knowsSecrets: boolean;
}

export const SKILLS: Readonly<Record<BotLevel, Skill>> = {
  1: {
    reaction: 0.9,
    fieldOfView: 70,
    eyesight: 11,
    earshot: 8,
    turning: 130,
    pace: 0.7,
    flinch: 18,
    settling: 1.2,
    tremor: 6,
    tracking: 0,
    footwork: 0.3,
    squeeze: 0.25,
    rest: 0.9,
    caution: 0,
    knowsSecrets: false,
  },
  2: {
    reaction: 0.5,
    fieldOfView: 80,
    eyesight: 18,
    earshot: 12,
    turning: 240,
    pace: 0.9,
    flinch: 12,
    settling: 0.6,
    tremor: 3.2,
    tracking: 0.6,
    footwork: 0.7,
    squeeze: 0.6,
    rest: 0.4,
    caution: 25,
    knowsSecrets: false,
  },
  3: {
    reaction: 0.27,
    fieldOfView: 90,
    eyesight: 28,
    earshot: 16,
    turning: 420,
    pace: 1,
    flinch: 8,
    settling: 0.3,
    tremor: 1.6,
    tracking: 1,
    footwork: 1,
    squeeze: 1.5,
    rest: 0.2,
    caution: 40,
    knowsSecrets: true,
  },
};

export function ticks(seconds: number): number {
  return Math.round(seconds * TICK_RATE);
}

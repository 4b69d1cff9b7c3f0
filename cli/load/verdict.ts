// Whether a step was played at full rate, whose fault it is if not, and how large the next should be.

import type { Step } from './step.ts';

/** Of the frames, ticks and moves that are due. A window's two ends may each cut one off. */
const FULL_RATE = 0.97;
const MAX_DELAY_MS = 100;
/** A thread's work comes in bursts, so from this share of the time on it may be the cause of a delay. */
const BUSY = 0.5;
const GROWTH = { least: 1.2, most: 4 };
/** A process that gets less CPU than this for the time that it works is waiting for a core. */
const FAIR_SHARE = 0.75;

/** `ok`, or what fell behind. With `machine`, neither process was short of time. */
export type Verdict = 'ok' | 'server' | 'generator' | 'machine';

export function judge({ frames, delayMs, server, generator }: Step): Verdict {
  const offered = generator.ticks >= FULL_RATE;
  if (offered && frames >= FULL_RATE && delayMs <= MAX_DELAY_MS) return 'ok';
  if (Math.max(server.busy, generator.busy) < BUSY) return 'machine';
  // Its own count of ticks owes nothing to the generator. Frames and delay, which are read here, do.
  if (server.ticks < FULL_RATE && server.busy >= BUSY) return 'server';
  return offered && server.busy >= generator.busy ? 'server' : 'generator';
}

/** Whether other work took the CPU from either process. */
export function isContended({ server, generator }: Step): boolean {
  return [server, generator].some(({ busy, cpu }) => busy >= BUSY && cpu < FAIR_SHARE * busy);
}

/** What would just fill the busier process. A player costs less in a crowd, so this nears the limit from below. */
export function nextMatches({ matches, server, generator }: Step): number {
  const room = 1 / Math.max(server.busy, generator.busy);
  return Math.ceil(matches * Math.min(GROWTH.most, Math.max(GROWTH.least, room)));
}

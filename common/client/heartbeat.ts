// When a line should ping, and what its silence means. Only time in which the client was awake counts
// as the room's silence, so a frozen tab or a busy program does not blame the link for its own pause.

import { HOLD_MS, PING_INTERVAL_MS, SILENCE_MS } from '#common/protocol/limits.ts';

const BEAT_MS = 250;
/** A beat may come a little early. */
const PING_DUE_MS = 0.9 * PING_INTERVAL_MS;
/** A silence may begin one interval before the ping that meets it, and is seen up to one beat late. */
const LOST_MS = SILENCE_MS - PING_INTERVAL_MS - BEAT_MS;
const DEAD_MS = 2 * SILENCE_MS;
/** After a sleep this long the room has forgotten the inbox, and would answer nothing. */
const FORGOTTEN_MS = HOLD_MS - PING_INTERVAL_MS;

/** `lost` is told to the player. A `dead` connection is given up for a new one. */
export type Verdict = 'fine' | 'ping' | 'lost' | 'dead';

/** Of one connection. */
export class Heartbeat {
  #beatAt: number;
  #pingedAt: number;
  /** Since the oldest ping that no answer has followed. */
  #silence: number | undefined;

  constructor(now: number) {
    this.#beatAt = now;
    this.#pingedAt = now;
  }

  pinged(now: number): void {
    this.#pingedAt = now;
    this.#silence ??= 0;
  }

  answered(): void {
    this.#silence = undefined;
  }

  beat(now: number): Verdict {
    const elapsed = now - this.#beatAt;
    this.#beatAt = now;
    if (this.#silence !== undefined) this.#silence += elapsed > PING_INTERVAL_MS ? BEAT_MS : elapsed;
    const silence = this.#silence ?? 0;
    if (silence >= DEAD_MS || elapsed >= FORGOTTEN_MS) return 'dead';
    if (silence >= LOST_MS) return 'lost';
    // No ping follows an unanswered one. If only the way back is silent, that is how the room finds out.
    return now - this.#pingedAt >= PING_DUE_MS && silence < PING_DUE_MS - BEAT_MS ? 'ping' : 'fine';
  }
}

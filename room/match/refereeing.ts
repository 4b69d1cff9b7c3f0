// The terms of a match that is run by a referee in the room's own process, in place of an owner.

import type { Lineup } from '#common/match/seating.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';

export interface Refereeing {
  /** Decides the map, the starts and all else that the game leaves to chance. */
  readonly seed: number;
  readonly lineup: Lineup;
  /** Ticks in each turn of the clock. Silence, holds and rate limits go by the clock, and so stay as they are. */
  readonly pace: number;
  /** Called after every tick, in every phase. */
  watch(snapshot: Snapshot): void;
  /** The match is gone: broken off, or ended by this error. */
  closed(error?: unknown): void;
}

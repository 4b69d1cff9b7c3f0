// A keyframe holds the whole map, so on a large one it is dear to build and to send. All the audiences on such
// a map share one budget for keyframes, and take turns, so that a crowd at one table cannot shut out another.

import { SMALL_KEYFRAME_BYTES } from '#common/sync/stream.ts';

export const KEYFRAME_BYTES_A_SECOND = 2_000_000;
/** How much of the budget may be saved up, for a class that arrives together. */
const BURST_MS = 1000;

/** For each map with large keyframes: the size of the latest, and when the last turn that was given out ends. */
const budgets = new WeakMap<object, { bytes: number; freeAt: number }>();

/** One audience's place in the line. A map that is no object is never large. */
export class KeyframeTurns {
  #turn: { readonly map: unknown; readonly at: number } | undefined;

  /** Whether a keyframe may go now. If not, the next free turn is kept for a later call. */
  take(map: unknown, now: number): boolean {
    const budget = budgets.get(map as object);
    if (!budget) return true;
    if (!this.#turn || this.#turn.map !== map) {
      this.#turn = { map, at: Math.max(budget.freeAt, now - BURST_MS) };
      budget.freeAt = this.#turn.at + (1000 * budget.bytes) / KEYFRAME_BYTES_A_SECOND;
    }
    if (now < this.#turn.at) return false;
    this.#turn = undefined;
    return true;
  }

  sent(map: unknown, { length: bytes }: Uint8Array): void {
    const budget = budgets.get(map as object);
    if (budget) budget.bytes = bytes;
    else if (bytes > SMALL_KEYFRAME_BYTES && map instanceof Object)
      budgets.set(map, { bytes, freeAt: -Infinity });
  }
}

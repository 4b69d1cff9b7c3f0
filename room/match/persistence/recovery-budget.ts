// What may come back at start-up. The store can hold more than this process can run: it may have been written
// with a larger heap, or before a limit on maps. Rounds of the usual size need no trial here, since the load
// guard lets only as many resume as there is time for.

import type { Game } from '#common/game/contract.ts';
import type { SavedMatch } from '#common/match/match.ts';
import { Play } from '#common/match/play.ts';
import type { StoredCheckpoint } from '../../store/checkpoints.ts';
import type { Meter } from '../load/meter.ts';

/** Several times the state of a full table on the largest map that Sala ships. */
const LARGE_BYTES = 256 * 1024;
/** A match holds its state, views of it and its next checkpoint. */
const HEAP_A_BYTE = 6;
/** Below the load guard's limit, so that new tables can still be made. */
const HEAP_BUDGET = 0.5;
/** The share of the main thread's time for all the large matches together. */
const TICK_BUDGET = 0.2;
const TRIAL_TICKS = 5;

export class RecoveryBudget {
  readonly #meter: Meter;
  #spent = 0;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  /** The large ones last, smallest first, so that they cannot crowd out the rest. Those keep their order. */
  static inOrder(checkpoints: readonly StoredCheckpoint[]): StoredCheckpoint[] {
    const weight = ({ stateBytes, mapBytes }: StoredCheckpoint): number =>
      Math.max(LARGE_BYTES, stateBytes + mapBytes);
    return checkpoints.toSorted((a, b) => weight(a) - weight(b));
  }

  /** For so many bytes of JSON, before they are parsed. */
  hasMemoryFor(bytes: number): boolean {
    return this.#meter.heapShare(HEAP_A_BYTE * bytes) <= HEAP_BUDGET;
  }

  /** A large match is tried on a copy. If it fits, its time is taken from the budget. */
  takeTimeFor(game: Game, saved: SavedMatch, map: unknown, stateBytes: number): boolean {
    if (stateBytes <= LARGE_BYTES) return true;
    const play = new Play(game, map, structuredClone(saved.play), saved.table.seats);
    const tickMs = this.#quickest(TRIAL_TICKS, () => {
      play.step();
      game.view(play.round);
    });
    const checkpointMs = this.#quickest(2, () => JSON.stringify(saved));
    // Encoding and recording a tick take about as long again as playing it.
    const cost = (2 * tickMs * game.tickRate + checkpointMs) / 1000;
    // A checkpoint is made within one tick, so it must be short however seldom it is.
    if (this.#spent + cost > TICK_BUDGET || checkpointMs > 1000 / game.tickRate / 2) return false;
    this.#spent += cost;
    return true;
  }

  /** The others were slowed by cold code, or by the machine. */
  #quickest(runs: number, work: () => void): number {
    const times = Array.from({ length: runs }, () => {
      const began = this.#meter.time();
      work();
      return this.#meter.time() - began;
    });
    return Math.min(...times);
  }
}

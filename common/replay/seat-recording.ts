// A recording as one seat saw it. What a seat remembers depends on all that came before, so it is worked out from the
// start, and a bookmark is left every few seconds.

import { clamp } from '../game/clamp.ts';
import type { Sight, SightTypes } from '../game/contract.ts';
import type { Snapshot } from '../sync/snapshot.ts';
import type { Recording } from './recording.ts';

const BOOKMARK_EVERY = 128;

export class SeatRecording {
  readonly #recording: Recording;
  readonly #sight: Sight<SightTypes>;
  readonly #seat: number;
  /** The memory with which each stretch of ticks begins. */
  readonly #bookmarks: unknown[] = [undefined];
  #next: { readonly tick: number; readonly memory: unknown } = { tick: 0, memory: undefined };

  constructor(recording: Recording, sight: Sight<SightTypes>, seat: number) {
    this.#recording = recording;
    this.#sight = sight;
    this.#seat = seat;
  }

  at(tick: number): Snapshot {
    const wanted = clamp(Math.floor(tick), 0, this.#recording.ticks);
    const mark = Math.min(Math.floor(wanted / BOOKMARK_EVERY), this.#bookmarks.length - 1);
    if (this.#next.tick > wanted || this.#next.tick < mark * BOOKMARK_EVERY)
      this.#next = { tick: mark * BOOKMARK_EVERY, memory: this.#bookmarks[mark] };
    for (;;) {
      const whole = this.#recording.at(this.#next.tick);
      const outlook = { ...whole, settings: whole.table.settings };
      const { state, events, memory } = this.#sight.seat(outlook, this.#seat, this.#next.memory);
      this.#next = { tick: whole.tick + 1, memory };
      if (this.#next.tick % BOOKMARK_EVERY === 0) this.#bookmarks[this.#next.tick / BOOKMARK_EVERY] = memory;
      if (whole.tick === wanted) return { ...whole, state, events };
    }
  }
}

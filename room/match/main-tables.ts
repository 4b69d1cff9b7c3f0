// Keeps each game's main table open. One that fails again and again is tried ever more seldom.

import type { Game } from '#common/game/contract.ts';
import type { Clock } from '../scheduler.ts';

/** A table that has lasted this long is taken to be well again. */
const LONGEST_WAIT_MS = 60_000;

export class MainTables {
  readonly #clock: Clock;
  readonly #open: (game: Game) => boolean;
  /** For each game whose table has failed: when it was last tried again, and what a new failure will cost. */
  readonly #setbacks = new Map<Game, { readonly triedAt: number; readonly nextWait: number }>();

  /** `open` says whether the game has its table. */
  constructor(clock: Clock, open: (game: Game) => boolean) {
    this.#clock = clock;
    this.#open = open;
  }

  open(game: Game): void {
    if (!this.#open(game)) this.failed(game);
  }

  /** The first failure in a while is made good at once. */
  failed(game: Game): void {
    const { now } = this.#clock;
    const last = this.#setbacks.get(game);
    const wait = last && now - last.triedAt < LONGEST_WAIT_MS ? last.nextWait : 0;
    const triedAt = now + wait;
    this.#setbacks.set(game, { triedAt, nextWait: Math.min(LONGEST_WAIT_MS, 2 * wait || 1000) });
    if (wait === 0) {
      this.open(game);
      return;
    }
    const stop = this.#clock.every(10, (later) => {
      if (later < triedAt) return;
      stop();
      this.open(game);
    });
  }
}

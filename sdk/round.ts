// One call of `play`: from getting ready, through each view, to the result.

import { SalaError } from './error.ts';
import type { GameId, Result, View } from './games.ts';

export interface RoundListener<G extends GameId> {
  think(view: View<G>): void | Promise<void>;
  /** The table is waiting for players to be ready. */
  waiting(view: View<G>): void;
  resolve(result: Result<G>): void;
  reject(error: unknown): void;
}

export class Round<G extends GameId> {
  readonly #listener: RoundListener<G>;
  /** While `before`, a result on show is the last round's. */
  #stage: 'before' | 'waiting' | 'playing' | 'over' = 'before';
  #newest: View<G> | undefined;
  #thinking = false;

  constructor(listener: RoundListener<G>) {
    this.#listener = listener;
  }

  get over(): boolean {
    return this.#stage === 'over';
  }

  see(view: View<G>): void {
    if (this.over) return;
    if (view.phase === 'playing') {
      this.#stage = 'playing';
      this.#newest = view;
      if (!this.#thinking) void this.#think();
    } else if (view.phase === 'finished') {
      if (this.#stage === 'before') this.#listener.waiting(view);
      else if (view.result) this.#finish(view.result);
    } else if (this.#stage !== 'playing') {
      this.#stage = 'waiting';
      if (view.phase === 'waiting') this.#listener.waiting(view);
    } else if (!view.resuming) {
      this.fail(new SalaError('round_missed', 'the round ended while the connection was lost'));
    }
  }

  fail(error: unknown): void {
    this.#stage = 'over';
    this.#listener.reject(error);
  }

  #finish(result: Result<G>): void {
    this.#stage = 'over';
    this.#listener.resolve(result);
  }

  async #think(): Promise<void> {
    this.#thinking = true;
    try {
      while (this.#newest && !this.over) {
        // Views that piled up in the socket are read first, so that only the last is thought about.
        await new Promise(setImmediate);
        const view = this.#newest;
        this.#newest = undefined;
        if (!this.over) await this.#listener.think(view);
      }
    } catch (error) {
      this.fail(error);
    }
    this.#thinking = false;
  }
}

// The time that a game draws by. It leaves out the host's pauses, so that nothing moves during one and
// nothing has to catch up after it.

export class PauseClock {
  readonly #outer: () => number;
  #leftOut = 0;
  /** On the outer clock. */
  #pausedAt: number | undefined;

  constructor(outer: () => number) {
    this.#outer = outer;
  }

  now(): number {
    return (this.#pausedAt ?? this.#outer()) - this.#leftOut;
  }

  setPaused(paused: boolean): void {
    if (paused) {
      this.#pausedAt ??= this.#outer();
    } else if (this.#pausedAt !== undefined) {
      this.#leftOut += this.#outer() - this.#pausedAt;
      this.#pausedAt = undefined;
    }
  }
}

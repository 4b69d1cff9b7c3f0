/** Runs jobs one after another, so that a command cannot overtake one that is waiting for an answer. */
export class SerialQueue {
  readonly #failed: (error: unknown) => void;
  #last: Promise<unknown> = Promise.resolve();
  #unfinished = 0;

  constructor(failed: (error: unknown) => void) {
    this.#failed = failed;
  }

  get idle(): boolean {
    return this.#unfinished === 0;
  }

  /** Gives what the job gives, or nothing if it threw. */
  run<T>(job: () => T | Promise<T>): Promise<T | undefined> {
    this.#unfinished++;
    const done = this.#last
      .then(job)
      .catch((error: unknown) => void this.#failed(error))
      .finally(() => this.#unfinished--);
    this.#last = done;
    return done;
  }
}

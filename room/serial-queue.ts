/** Runs jobs one after another, so that a command cannot overtake one that is waiting for an answer. */
export class SerialQueue {
  readonly #failed: ((error: unknown) => void) | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #unfinished = 0;

  /** Without `failed`, a job's error goes to whoever gave the job. */
  constructor(failed?: (error: unknown) => void) {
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
      .catch((error: unknown) => {
        if (!this.#failed) throw error;
        this.#failed(error);
        return undefined;
      })
      .finally(() => this.#unfinished--);
    this.#last = done.catch(() => undefined);
    return done;
  }
}

/** Runs jobs one after another, so that a command cannot overtake one that is waiting for an answer. */
export class SerialQueue {
  #last: Promise<unknown> = Promise.resolve();
  #unfinished = 0;

  get idle(): boolean {
    return this.#unfinished === 0;
  }

  /** A job's error goes to whoever gave the job, and the next job runs all the same. */
  run<T>(job: () => T | Promise<T>): Promise<T> {
    this.#unfinished++;
    const done = this.#last.then(job).finally(() => this.#unfinished--);
    this.#last = Promise.allSettled([done]).then(() => undefined);
    return done;
  }
}

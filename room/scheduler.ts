// The room's one timer and its clock. After a stall the clock skips, so that no match has to race
// to catch up, and nobody counts as silent for a time in which the room was not listening.

/** The most time that one turn of the timer may account for. */
const MAX_CATCH_UP_MS = 250;

export type Task = (now: number) => void;

export interface Clock {
  /** Milliseconds since the room started, less its stalls. */
  readonly now: number;
  /** Runs a task so many times a second. Returns the way to stop it. */
  every(rate: number, task: Task): () => void;
}

/** Tasks of one rate run together, which spares the process from waking for each. */
interface Beat {
  due: number;
  readonly tasks: Set<Task>;
}

/** A clock that moves only when it is told to. */
export class Scheduler implements Clock {
  now = 0;
  readonly #beats = new Map<number, Beat>();

  every(rate: number, task: Task): () => void {
    const beat = this.#beats.get(rate) ?? { due: this.now + 1000 / rate, tasks: new Set() };
    this.#beats.set(rate, beat);
    beat.tasks.add(task);
    return () => {
      if (beat.tasks.delete(task) && beat.tasks.size === 0) this.#beats.delete(rate);
    };
  }

  /** Runs all that falls due in this much time, in order. */
  advance(ms: number): void {
    const until = this.now + ms;
    for (let next = this.#next(); next && next[1].due <= until; next = this.#next()) {
      const [rate, beat] = next;
      this.now = beat.due;
      beat.due += 1000 / rate;
      for (const task of beat.tasks) task(this.now);
    }
    this.now = until;
  }

  /** Keeps it moving with real time. Returns the way to stop. */
  run(): () => void {
    let last = performance.now();
    const turn = (): void => {
      const started = performance.now();
      this.advance(Math.min(started - last, MAX_CATCH_UP_MS));
      last = started;
      const wait = (this.#next()?.[1].due ?? this.now) - this.now - (performance.now() - started);
      timer = setTimeout(turn, Math.max(1, Math.ceil(wait)));
    };
    let timer = setTimeout(turn);
    return () => clearTimeout(timer);
  }

  #next(): [rate: number, beat: Beat] | undefined {
    let first: [number, Beat] | undefined;
    for (const entry of this.#beats) if (!first || entry[1].due < first[1].due) first = entry;
    return first;
  }
}

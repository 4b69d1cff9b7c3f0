// The room's one timer and its clock. Ticks that are long overdue are dropped, so that no match has to
// race to catch up. The clock itself keeps time under overload, or abandoned matches would linger and add
// to it. It stops only for a stall, so that nobody counts as silent while the room was not listening.

/** The furthest that ticks may be behind. Those beyond it are dropped. */
const MAX_CATCH_UP_MS = 250;
/** Of a longer gap between two turns, the rest is a stall. */
const MAX_GAP_MS = 1000;
/** A turn that has worked this long starts no further beat, so that sockets are read under any load. */
const MAX_TURN_MS = 20;
/** While the clock is behind, the sockets get at least this share of the time that a turn took. */
const SOCKET_SHARE = 1 / 8;
/** A task that keeps throwing is reported this seldom. */
const REPORT_EVERY_MS = 60_000;

export type Task = (now: number) => void;

/** Told how long all the tasks of one rate took. */
export type BeatTimer = (rate: number, ms: number) => void;

export interface Clock {
  /** Milliseconds since the room started, less its stalls. */
  readonly now: number;
  /** With its stalls: what rates are judged by, since clients go on sending through one. */
  readonly realTime: number;
  /** Milliseconds' worth of ticks that were dropped, in stalls and under overload. */
  readonly skipped: number;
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
  skipped = 0;
  /** The part of `skipped` for which it was told to stand still. */
  held = 0;
  #stalled = 0;
  readonly #beats = new Map<number, Beat>();
  readonly #failed: (error: unknown) => void;
  readonly #timed: BeatTimer | undefined;
  readonly #reportedAt = new WeakMap<Task, number>();

  /** A task that throws keeps its place. Without `failed`, its error goes to whoever moves the clock. */
  constructor(failed: (error: unknown) => void = rethrow, timed?: BeatTimer) {
    this.#failed = failed;
    this.#timed = timed;
  }

  get realTime(): number {
    return this.now + this.#stalled;
  }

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
    this.#runUntil(this.now + ms, () => true);
  }

  /** Keeps it moving with real time, of which any while it is `held` is a stall. Returns the way to stop. */
  run(held?: () => boolean): () => void {
    let last = performance.now();
    let target = this.now;
    const turn = (): void => {
      const started = performance.now();
      const standing = held?.();
      const stall = Math.max(0, started - last - (standing ? 0 : MAX_GAP_MS));
      if (standing) this.held += stall;
      target += started - last - stall;
      last = started;
      this.#stalled += stall;
      this.skipped += stall;
      this.#skipTo(target - MAX_CATCH_UP_MS);
      this.#runUntil(target, () => performance.now() - started < MAX_TURN_MS);
      const worked = performance.now() - started;
      const wait = (this.#next()?.[1].due ?? target) - target - worked;
      const rest = wait > 0 ? wait : Math.min(worked, MAX_CATCH_UP_MS) * SOCKET_SHARE;
      if (timer) timer = setTimeout(turn, Math.max(1, Math.ceil(rest)));
    };
    let timer: NodeJS.Timeout | undefined = setTimeout(turn);
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }

  /** Every beat moves by the same time, so that they keep their order. */
  #skipTo(time: number): void {
    const jump = time - this.now;
    if (jump <= 0) return;
    this.now = time;
    this.skipped += jump;
    for (const beat of this.#beats.values()) beat.due += jump;
  }

  #runUntil(until: number, mayGoOn: () => boolean): void {
    for (let next = this.#next(); next && next[1].due <= until; next = this.#next()) {
      const [rate, beat] = next;
      this.now = beat.due;
      beat.due += 1000 / rate;
      const began = performance.now();
      // A copy, or a task that starts its own successor would never let the beat end.
      for (const task of [...beat.tasks]) if (beat.tasks.has(task)) this.#perform(task);
      this.#timed?.(rate, performance.now() - began);
      if (!mayGoOn()) return;
    }
    this.now = until;
  }

  #perform(task: Task): void {
    try {
      task(this.now);
    } catch (error) {
      if (this.now - (this.#reportedAt.get(task) ?? -Infinity) < REPORT_EVERY_MS) return;
      this.#reportedAt.set(task, this.now);
      this.#failed(error);
    }
  }

  #next(): [rate: number, beat: Beat] | undefined {
    let first: [number, Beat] | undefined;
    for (const entry of this.#beats) if (!first || entry[1].due < first[1].due) first = entry;
    return first;
  }
}

function rethrow(error: unknown): never {
  throw error;
}

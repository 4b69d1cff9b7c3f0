// Shares the thread among clients by the time that their messages take, whichever messages those are. A client
// that takes little is served at once. The others take turns, in a part of the thread's time.

import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { PROMPT_WORK_MS, QUEUED_WORK_MS } from './limits.ts';
import { type Stopwatch, workStopwatch } from './stopwatch.ts';

/** A turn ends with the message that takes it past this. */
const TURN_MS = 1;
/** The most that is owed at a time, so that one mishap is paid off within seconds. */
const MOST_OWED_MS = 100;
const settled = Promise.resolve();

/** Serves messages, and calls `done` with the milliseconds that they took. */
type Turn = (done: (ms: number) => void) => void;

/** Most of a command's work is in promises. A tick that a promise asks for comes when none is left. */
function afterPromises(then: () => void): void {
  void settled.then(() => process.nextTick(then));
}

export class FairQueue {
  readonly stopwatch: Stopwatch;

  /**
   * Newcomers and returners, first of connections and then of HTTP. The lines are served in rotation, so someone with
   * little to ask does not wait for every flood, nor a player for every request.
   */
  readonly #lines: Turn[][] = [[], [], [], []];
  readonly #share: TokenBucket;
  #nextLine = 0;
  #serving = false;

  constructor(stopwatch = workStopwatch()) {
    this.stopwatch = stopwatch;
    this.#share = new TokenBucket(QUEUED_WORK_MS.perSecond, QUEUED_WORK_MS.burst, stopwatch.now());
  }

  /** `returning` when the last turn was not enough. */
  add(turn: Turn, returning: boolean, neverPrompt: boolean): void {
    this.#lines[2 * Number(neverPrompt) + Number(returning)]?.push(turn);
    if (this.#serving) return;
    this.#serving = true;
    this.#serveAfter(0, setImmediate);
  }

  readonly #serve = (): void => {
    const waiting = this.#lines.flatMap(({ length }, at) => (length > 0 ? at : []));
    const line = waiting.find((at) => at >= this.#nextLine) ?? waiting[0] ?? -1;
    this.#nextLine = line + 1;
    const turn = this.#lines[line]?.shift();
    if (turn) turn((ms) => this.#serveAfter(ms, process.nextTick));
    else this.#serving = false;
  };

  #serveAfter(spentMs: number, soon: (serve: () => void) => void): void {
    const rest = this.#share.spend(Math.min(spentMs, MOST_OWED_MS), this.stopwatch.now());
    if (rest > 0) setTimeout(this.#serve, Math.ceil(rest));
    else soon(this.#serve);
  }
}

export interface LaneOwner<Message> {
  /** It must not throw. */
  serve(message: Message): void;
  /** While this is true, nothing is served. Call `wake` when it may have changed. */
  blocked?(): boolean;
  /** `backedUp` has changed. */
  changed?(): void;
}

/** One client's messages, which keep their order. */
export class Lane<Message> {
  /** Messages have had to wait, and some still do, so no more should be read. */
  backedUp = false;

  readonly #queue: FairQueue;
  readonly #owner: LaneOwner<Message>;
  readonly #messages: Message[] = [];
  #busy = false;
  #promptFrom: number;
  /** The time that it has taken lately, which is paid off at the prompt rate. */
  #owedMs = 0;
  #owedAt = 0;
  #chargedMs = 0;

  /** Without `prompt`, every message waits for a turn. */
  constructor(queue: FairQueue, owner: LaneOwner<Message>, prompt = true) {
    this.#queue = queue;
    this.#owner = owner;
    this.#promptFrom = prompt ? -Infinity : Infinity;
  }

  get length(): number {
    return this.#messages.length;
  }

  add(message: Message): void {
    this.#messages.push(message);
    if (!this.#busy) this.#next();
  }

  /** For work that the message being served leaves for later, where it cannot be timed. */
  charge(ms: number): void {
    this.#chargedMs += ms;
  }

  /** Its messages wait for turns for so long. That is no debt, which a busy player would take far longer to pay off. */
  takeTurnsFor(seconds: number): void {
    this.#promptFrom = this.#queue.stopwatch.now() + 1000 * seconds;
  }

  wake(): void {
    if (this.#busy) return;
    this.#busy = true;
    afterPromises(() => this.#next());
  }

  get #ready(): boolean {
    return this.#messages.length > 0 && !this.#owner.blocked?.();
  }

  #next(returning = false): void {
    this.#busy = this.#ready;
    if (!this.#busy) {
      this.#setBackedUp(this.#messages.length > 0);
    } else if (this.#owed() < PROMPT_WORK_MS.burst && this.#owedAt >= this.#promptFrom) {
      this.#serve(() => this.#next());
    } else {
      this.#setBackedUp(true);
      this.#queue.add((done) => this.#takeTurn(0, done), returning, this.#promptFrom === Infinity);
    }
  }

  #takeTurn(spentMs: number, done: (ms: number) => void): void {
    if (spentMs < TURN_MS && this.#ready) {
      this.#serve((ms) => this.#takeTurn(spentMs + ms, done));
    } else {
      this.#next(true);
      done(spentMs);
    }
  }

  #serve(then: (ms: number) => void): void {
    const stop = this.#queue.stopwatch.start();
    afterPromises(() => {
      const ms = stop() + this.#chargedMs;
      this.#chargedMs = 0;
      this.#owedMs = Math.min(MOST_OWED_MS, this.#owed() + ms);
      then(ms);
    });
    this.#owner.serve(this.#messages.shift() as Message);
  }

  #owed(): number {
    const now = this.#queue.stopwatch.now();
    this.#owedMs = Math.max(0, this.#owedMs - (PROMPT_WORK_MS.perSecond * (now - this.#owedAt)) / 1000);
    this.#owedAt = now;
    return this.#owedMs;
  }

  #setBackedUp(backedUp: boolean): void {
    if (this.backedUp === backedUp) return;
    this.backedUp = backedUp;
    this.#owner.changed?.();
  }
}

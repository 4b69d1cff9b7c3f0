// Shares the thread among clients by the time that their messages take, whichever messages those are. A client
// that takes little is served at once. The others take turns, a message each, in a part of the thread's time.

import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { PROMPT_WORK_MS, QUEUED_WORK_MS } from './limits.ts';

/** A longer time is more likely a stall of the process than a message's own, and is counted as this. */
const LONGEST_WORK_MS = 100;
const settled = Promise.resolve();

/** Serves one message, and calls `done` with the milliseconds that it took. */
type Turn = (done: (ms: number) => void) => void;

/** Most of a command's work is in promises. A tick that a promise asks for comes when none is left. */
function afterPromises(then: () => void): void {
  void settled.then(() => process.nextTick(then));
}

export class FairQueue {
  /** In milliseconds. */
  readonly now: () => number;

  readonly #turns: Turn[] = [];
  readonly #share: TokenBucket;
  #serving = false;

  constructor(now = (): number => performance.now()) {
    this.now = now;
    this.#share = new TokenBucket(QUEUED_WORK_MS.perSecond, QUEUED_WORK_MS.burst, now());
  }

  add(turn: Turn): void {
    this.#turns.push(turn);
    if (this.#serving) return;
    this.#serving = true;
    this.#serveAfter(0, setImmediate);
  }

  readonly #serve = (): void => {
    const turn = this.#turns.shift();
    if (turn) turn((ms) => this.#serveAfter(ms, process.nextTick));
    else this.#serving = false;
  };

  #serveAfter(spentMs: number, soon: (serve: () => void) => void): void {
    const rest = this.#share.spend(Math.min(spentMs, LONGEST_WORK_MS), this.now());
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
  readonly #prompt: boolean;
  readonly #messages: Message[] = [];
  #busy = false;
  /** The time that it has taken lately, which drains away at the prompt rate. */
  #usedMs = 0;
  #usedAt = 0;
  #chargedMs = 0;

  /** Without `prompt`, every message waits for a turn. */
  constructor(queue: FairQueue, owner: LaneOwner<Message>, prompt = true) {
    this.#queue = queue;
    this.#owner = owner;
    this.#prompt = prompt;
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

  wake(): void {
    if (this.#busy) return;
    this.#busy = true;
    afterPromises(() => this.#next());
  }

  #next(): void {
    const waiting = this.#messages.length > 0;
    this.#busy = waiting && !this.#owner.blocked?.();
    if (!this.#busy) {
      this.#setBackedUp(waiting);
    } else if (this.#prompt && this.#used(this.#queue.now()) < PROMPT_WORK_MS.burst) {
      this.#serve();
    } else {
      this.#setBackedUp(true);
      this.#queue.add((done) => this.#serve(done));
    }
  }

  #serve(done?: (ms: number) => void): void {
    const began = this.#queue.now();
    afterPromises(() => {
      const now = this.#queue.now();
      const ms = now - began + this.#chargedMs;
      this.#chargedMs = 0;
      // Bounded, so that a client who is quiet again is soon served at once again.
      this.#usedMs = Math.min(2 * PROMPT_WORK_MS.burst, this.#used(now) + ms);
      this.#usedAt = now;
      this.#next();
      done?.(ms);
    });
    this.#owner.serve(this.#messages.shift() as Message);
  }

  #used(now: number): number {
    return Math.max(0, this.#usedMs - (PROMPT_WORK_MS.perSecond * (now - this.#usedAt)) / 1000);
  }

  #setBackedUp(backedUp: boolean): void {
    if (this.backedUp === backedUp) return;
    this.backedUp = backedUp;
    this.#owner.changed?.();
  }
}

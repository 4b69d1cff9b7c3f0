// An answer that holds the lobby's lists can be a thousand times the size of its question. So all of them share
// one budget of bytes, and when that is spent the inboxes take turns.

import { TokenBucket } from '#common/protocol/token-bucket.ts';
import type { Clock } from '../scheduler.ts';

const BYTES_A_SECOND = 32_000_000;
const BURST_BYTES = 2_000_000;
const ROUNDS_A_SECOND = 50;
/** From a command's arrival. It bounds how many can be waiting. */
const LONGEST_WAIT_MS = 10_000;

interface Waiting {
  readonly deadline: number;
  /** Gives the bytes that it has sent. */
  send(): number;
  settle(sent: boolean): void;
  fail(error: unknown): void;
}

export class AnswerPacer {
  readonly #clock: Clock;
  readonly #budget: TokenBucket;
  /** By inbox, in the order of their turns. */
  readonly #queues = new Map<string, Waiting[]>();
  #stopServing: (() => void) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#budget = new TokenBucket(BYTES_A_SECOND, BURST_BYTES, clock.now);
  }

  /** Calls `send` in its turn, which is at once unless there is a flood. False if the turn did not come in time. */
  run(inbox: string, arrivedAt: number, send: Waiting['send']): Promise<boolean> {
    return new Promise((settle, fail) => {
      const waiting = { deadline: arrivedAt + LONGEST_WAIT_MS, send, settle, fail };
      if (this.#queues.size === 0 && this.#hasRoom) {
        this.#send(waiting);
        return;
      }
      if (waiting.deadline < this.#clock.now) {
        settle(false);
        return;
      }
      const queue = this.#queues.get(inbox) ?? [];
      queue.push(waiting);
      this.#queues.set(inbox, queue);
      this.#stopServing ??= this.#clock.every(ROUNDS_A_SECOND, (now) => this.#serve(now));
    });
  }

  get #hasRoom(): boolean {
    return this.#budget.spend(0, this.#clock.now) === 0;
  }

  #send({ send, settle, fail }: Waiting): void {
    try {
      this.#budget.spend(send(), this.#clock.now);
      settle(true);
    } catch (error) {
      fail(error);
    }
  }

  #serve(now: number): void {
    for (const [inbox, queue] of this.#queues) {
      while (queue[0] && queue[0].deadline < now) queue.shift()?.settle(false);
      if (queue.length === 0) this.#queues.delete(inbox);
    }
    // An inbox that is put back comes round again in this same loop.
    for (const [inbox, queue] of this.#queues) {
      if (!this.#hasRoom) return;
      const waiting = queue.shift();
      this.#queues.delete(inbox);
      if (queue.length > 0) this.#queues.set(inbox, queue);
      if (waiting) this.#send(waiting);
    }
    this.#stopServing?.();
    this.#stopServing = undefined;
  }
}

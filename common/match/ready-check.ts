// The time that a table made by the queue gives its players to get ready for the first round.

import { READY_WITHIN_MS } from '#common/protocol/limits.ts';

export class ReadyCheck {
  #deadline: number;
  #lostSomeone = false;

  constructor(now: number) {
    this.#deadline = now + READY_WITHIN_MS;
  }

  secondsLeft(now: number): number {
    return Math.max(0, Math.ceil((this.#deadline - now) / 1000));
  }

  /** Whether too few players is no fault yet: a tick may fall between the seating of one and the next. */
  filling(now: number): boolean {
    return !this.#lostSomeone && this.secondsLeft(now) > 0;
  }

  seated(now: number): void {
    this.#deadline = now + READY_WITHIN_MS;
  }

  unseated(): void {
    this.#lostSomeone = true;
  }

  postpone(ms: number): void {
    this.#deadline += ms;
  }
}

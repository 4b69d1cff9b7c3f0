// A worker's right to run its matches. The echo of its own beats keeps it, so it does not hang on the front.
// Once it has lapsed the matches may have moved, and only the front's word brings it back.

import type { Bus } from '#common/protocol/bus.ts';
import type { Clock } from '../../scheduler.ts';
import { LEASE_MS } from '../protocol.ts';

export class Lease {
  readonly #time: () => number;
  #until = -Infinity;

  constructor(time: () => number) {
    this.#time = time;
  }

  /** It reads the time, since a process that has just been woken has had no turn to notice its pause. */
  get valid(): boolean {
    return this.#time() < this.#until;
  }

  /** The beat that was sent at that time has come back from the broker. */
  echoed(at: number): void {
    if (this.valid) this.granted(at);
  }

  /** The front has heard the beat that was sent at that time, and the worker knows what has moved. */
  granted(at: number): void {
    this.#until = Math.max(this.#until, at + LEASE_MS);
  }
}

/** It carries nothing, either way, while `open` is false. */
export function gatedBus(bus: Bus, open: () => boolean): Bus {
  return {
    publish(topic, payload, reply) {
      if (open()) bus.publish(topic, payload, reply);
    },
    subscribe: (filter, handler) => bus.subscribe(filter, (...message) => open() && handler(...message)),
    mayHaveListeners: (topic) => bus.mayHaveListeners(topic),
  };
}

/** It stands still, and runs no task, while `running` is false. */
export function gatedClock(clock: Clock, running: () => boolean): Clock {
  let lost = 0;
  let heldAt: number | undefined;
  function read(): number {
    if (!running()) {
      heldAt ??= clock.now - lost;
      return heldAt;
    }
    if (heldAt !== undefined) lost = clock.now - heldAt;
    heldAt = undefined;
    return clock.now - lost;
  }
  return {
    get now() {
      return read();
    },
    get realTime() {
      return clock.realTime;
    },
    get skipped() {
      return clock.skipped + lost;
    },
    every: (rate, task) =>
      clock.every(rate, () => {
        const now = read();
        if (heldAt === undefined) task(now);
      }),
  };
}

// The time that someone who does nothing may keep a table waiting, while another at it is ready.

import { IDLE_MS } from '#common/protocol/limits.ts';
import type { PersonSeat } from '../seating.ts';

export class IdleCheck {
  /** Milliseconds for which each has been waited for. Being ready for a moment wins none of it back. */
  readonly #waited = new WeakMap<PersonSeat, number>();

  /** Lets time pass at a table that is `waiting` to be ready. True if a figure that it shows has changed. */
  tick(people: readonly PersonSeat[], waiting: boolean, ms: number): boolean {
    const eager = people.filter(({ ready, heldFor }) => ready && heldFor === null);
    let changed = false;
    for (const person of people) {
      if (!eager.some((other) => other !== person)) this.#waited.delete(person);
      const due = waiting && !person.ready && eager.length > 0;
      const waited = (this.#waited.get(person) ?? 0) + ms;
      if (due) this.#waited.set(person, waited);
      const readyWithin = due ? Math.max(0, Math.ceil((IDLE_MS - waited) / 1000)) : undefined;
      changed ||= readyWithin !== person.readyWithin;
      person.readyWithin = readyWithin;
    }
    return changed;
  }

  /** They have shown that they are there, and have the whole time again. */
  restart(person: PersonSeat): void {
    this.#waited.delete(person);
  }
}

// The keys that the room knows: never more than a set number, and forgotten once they fall silent.
// Whoever has a seat stays until their match frees it.

import type { PlayerId } from '#common/match/seating.ts';
import { HOLD_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import type { Person } from './people.ts';

export class KeyTable {
  readonly #capacity: number;
  readonly #forgotten: (person: Person) => void;
  readonly #byId = new Map<PlayerId, Person>();
  /** Longest silent first, so that forgetting never walks past those who are online. */
  readonly #bySilence = new Set<Person>();

  constructor(capacity: number, forgotten: (person: Person) => void) {
    this.#capacity = capacity;
    this.#forgotten = forgotten;
  }

  get all(): Person[] {
    return [...this.#byId.values()];
  }

  get(id: PlayerId): Person | undefined {
    return this.#byId.get(id);
  }

  note(person: Person, heardAt: number): void {
    person.heardAt = heardAt;
    this.#byId.set(person.id, person);
    this.#bySilence.delete(person);
    this.#bySilence.add(person);
  }

  /** When it is full it drops whoever has been silent longest, but nobody who is still online. */
  makeRoom(now: number): boolean {
    if (this.#byId.size < this.#capacity) return true;
    for (const person of this.#silentSince(now - SILENCE_MS)) {
      this.#forget(person);
      return true;
    }
    return false;
  }

  expire(now: number): void {
    for (const person of this.#silentSince(now - HOLD_MS)) this.#forget(person);
  }

  *#silentSince(time: number): Iterable<Person> {
    for (const person of this.#bySilence) {
      if (person.heardAt > time) return;
      if (!person.seatedAt) yield person;
    }
  }

  #forget(person: Person): void {
    this.#byId.delete(person.id);
    this.#bySilence.delete(person);
    this.#forgotten(person);
  }
}

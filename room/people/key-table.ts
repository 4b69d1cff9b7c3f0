// The keys that the room knows: never more than a set number, and forgotten once they fall silent.
// Whoever has a seat stays until their match frees it.

import type { PlayerId } from '#common/match/seating.ts';
import { HOLD_MS, SILENCE_MS } from '#common/protocol/limits.ts';

interface Key {
  readonly id: PlayerId;
  heardAt: number;
  readonly seatedAt?: object;
}

export class KeyTable<Entry extends Key> {
  readonly #capacity: number;
  readonly #forgotten: (entry: Entry) => void;
  readonly #byId = new Map<PlayerId, Entry>();
  /** Longest silent first, so that forgetting never walks past those who are online. */
  readonly #bySilence = new Set<Entry>();

  constructor(capacity: number, forgotten: (entry: Entry) => void) {
    this.#capacity = capacity;
    this.#forgotten = forgotten;
  }

  get all(): Entry[] {
    return [...this.#byId.values()];
  }

  get(id: PlayerId): Entry | undefined {
    return this.#byId.get(id);
  }

  note(entry: Entry, heardAt: number): void {
    entry.heardAt = heardAt;
    this.#byId.set(entry.id, entry);
    this.#bySilence.delete(entry);
    this.#bySilence.add(entry);
  }

  /** When it is full it drops whoever has been silent longest, but nobody who is still online. */
  makeRoom(now: number): boolean {
    if (this.#byId.size < this.#capacity) return true;
    for (const entry of this.#silentSince(now - SILENCE_MS)) {
      this.#forget(entry);
      return true;
    }
    return false;
  }

  expire(now: number): void {
    for (const entry of this.#silentSince(now - HOLD_MS)) this.#forget(entry);
  }

  *#silentSince(time: number): Iterable<Entry> {
    for (const entry of this.#bySilence) {
      if (entry.heardAt > time) return;
      if (!entry.seatedAt) yield entry;
    }
  }

  #forget(entry: Entry): void {
    this.#byId.delete(entry.id);
    this.#bySilence.delete(entry);
    this.#forgotten(entry);
  }
}

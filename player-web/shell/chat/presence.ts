// Works out arrivals and departures from one list of who is online after another.

/** Someone who is back within this time, as after a reload, never left. */
export const GRACE_MS = 5000;
const RENAME_MS = 2500;

export interface Move {
  readonly name: string;
  readonly kind: 'arrived' | 'left';
}

export class Presence {
  /** When each name was last on a list. */
  readonly #seen = new Map<string, number>();
  #overlookUntil = Number.NEGATIVE_INFINITY;
  #listedAt = Number.NEGATIVE_INFINITY;

  /** A rename is no departure, and no arrival. The lists of the next moment show it. */
  overlook(now: number): void {
    this.#overlookUntil = now + RENAME_MS;
  }

  /** Call it at least every second. The first after a break is no news, since nobody saw those people come. */
  read(names: readonly string[], now: number): Move[] {
    const afresh = now - this.#listedAt >= GRACE_MS || now < this.#overlookUntil;
    this.#listedAt = now;
    if (afresh) this.#seen.clear();

    const moves: Move[] = [];
    for (const name of names) {
      if (!afresh && !this.#seen.has(name)) moves.push({ name, kind: 'arrived' });
      this.#seen.set(name, now);
    }
    for (const [name, seenAt] of this.#seen) {
      if (now - seenAt <= GRACE_MS) continue;
      this.#seen.delete(name);
      moves.push({ name, kind: 'left' });
    }
    return moves;
  }
}

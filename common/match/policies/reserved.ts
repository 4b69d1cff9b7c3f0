// A table whose every seat is reserved, as in the arena. It has no owner, needs no person, and plays one round.

import type { Checked } from '#common/protocol/check.ts';
import { refuse } from '#common/protocol/refusals.ts';
import type { BotLevel } from '#common/protocol/view.ts';
import { type PolicyTable, TablePolicy } from './table-policy.ts';

/** For whoever joins with that name, or for a built-in bot of that level. */
export interface Reservation {
  readonly name: string;
  readonly level?: BotLevel;
}

const RESERVED = refuse('match_full', 'no seat is reserved for that name');

export class ReservedPolicy extends TablePolicy {
  override readonly hasOwner = false;
  override readonly needsPeople = false;

  /** By seat. */
  readonly #reservations: readonly Reservation[];

  constructor(reservations: readonly Reservation[]) {
    super();
    this.#reservations = reservations;
  }

  override open({ seating }: PolicyTable): void {
    for (const [seat, { name, level }] of this.#reservations.entries()) {
      if (level) seating.place({ seat, name, level });
    }
  }

  override seatFor({ seating }: PolicyTable, name: string): Checked<number> {
    const seat = this.#reservations.findIndex((reservation) => reservation.name === name);
    return seat < 0 || seating.at(seat) ? { refusal: RESERVED } : { value: seat };
  }

  override isSpent({ progress }: PolicyTable): boolean {
    return progress.underWay || progress.name === 'finished';
  }

  override isDueToStart(table: PolicyTable, forced: boolean): boolean {
    return table.seating.all.length === this.#reservations.length && super.isDueToStart(table, forced);
  }
}

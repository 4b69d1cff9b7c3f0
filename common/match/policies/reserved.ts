// A table whose every seat is reserved, as in the arena. It has no owner, needs no person, and plays one round.

import type { Checked } from '#common/protocol/check.ts';
import { refuse } from '#common/protocol/refusals.ts';
import type { BotLevel } from '#common/protocol/view.ts';
import type { Place } from '../seating.ts';
import { type Newcomer, type PolicyTable, TablePolicy } from './table-policy.ts';

/** For whoever joins with that name, or for a built-in bot of that level. */
export interface Reservation {
  readonly name: string;
  readonly level?: BotLevel;
  readonly team?: number;
}

const RESERVED = refuse('match_full', 'no seat is reserved for that name');

export class ReservedPolicy extends TablePolicy {
  override readonly hasOwner = false;
  override readonly openTeams = false;
  override readonly needsPeople = false;

  /** By seat. */
  readonly #reservations: readonly Reservation[];

  constructor(reservations: readonly Reservation[]) {
    super();
    this.#reservations = reservations;
  }

  override open({ seating }: PolicyTable): void {
    for (const [seat, { name, level, team }] of this.#reservations.entries()) {
      if (level) seating.place({ seat, team, name, level });
    }
  }

  override placeFor({ seating }: PolicyTable, { name }: Newcomer): Checked<Place> {
    const seat = this.#reservations.findIndex((reservation) => reservation.name === name);
    return seat < 0 || seating.at(seat)
      ? { refusal: RESERVED }
      : { value: { seat, team: this.#reservations[seat]?.team } };
  }

  override isSpent({ progress }: PolicyTable): boolean {
    return progress.underWay || progress.name === 'finished';
  }

  override isDueToStart(table: PolicyTable, forced: boolean): boolean {
    return table.seating.all.length === this.#reservations.length && super.isDueToStart(table, forced);
  }
}

// A table of a cup. It seats only those who were drawn for it, plays one round, and starts when the cup says so.

import type { Checked } from '#common/protocol/check.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { Renaming } from '../renaming.ts';
import type { Place } from '../seating.ts';
import { type CupTerms, type Newcomer, type PolicyTable, TablePolicy } from './table-policy.ts';

const NOT_DRAWN = refuse('match_full', "a cup's table seats only those who were drawn for it");

export class CupPolicy extends TablePolicy {
  override readonly hasOwner = false;
  override readonly openTeams = false;
  override readonly view;
  override saved: CupTerms;

  constructor(terms: Omit<CupTerms, 'kind'>) {
    super();
    this.saved = { ...terms, kind: 'cup' };
    this.view = { cup: terms.cup };
  }

  override refusalOf(person: string | undefined): Refusal | undefined {
    return this.saved.guests.some((guest) => guest.person === person) ? undefined : NOT_DRAWN;
  }

  override placeFor(_table: PolicyTable, { person }: Newcomer): Checked<Place> {
    return { value: { team: this.saved.guests.find((guest) => guest.person === person)?.team } };
  }

  override isSpent({ progress }: PolicyTable): boolean {
    return progress.name === 'finished';
  }

  override isDueToStart(_table: PolicyTable, forced: boolean): boolean {
    return forced;
  }

  override rename(renaming: Renaming): void {
    const guests = this.saved.guests.map(({ person, team }) => ({ person: renaming.idOf(person), team }));
    this.saved = { ...this.saved, guests };
  }
}

// A table that the host has dealt. It has no owner until its first round is over, and only the host starts that.

import { type PolicyTable, TablePolicy } from './table-policy.ts';

export class DealPolicy extends TablePolicy {
  override readonly saved = { kind: 'deal' } as const;
  override readonly view = { dealt: true };
  override readonly hasOwner = false;
  override readonly openTeams = false;

  override isDueToStart(_table: PolicyTable, forced: boolean): boolean {
    return forced;
  }

  override after(event: string): TablePolicy {
    return event === 'started' ? this : new TablePolicy();
  }
}

// A table of the ladder. Its players get ready as at one of the queue's, play one round, and are sent back.

import { MOVE_ON_MS } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { QueuePolicy } from './queue.ts';
import type { PolicyTable, TablePolicy } from './table-policy.ts';

const PAIRED = refuse('match_full', "the ladder's tables seat only those whom it paired");

export class LadderPolicy extends QueuePolicy {
  override readonly saved = { kind: 'ladder' } as const;
  override readonly view = { matched: true, ladder: true };
  override readonly hasOwner = false;

  #seated = 0;
  #resultMs = MOVE_ON_MS;

  override refusalOf(): Refusal | undefined {
    return this.#seated < 2 ? undefined : PAIRED;
  }

  override seated(): void {
    super.seated();
    this.#seated++;
  }

  override isSpent({ progress }: PolicyTable): boolean {
    return progress.underWay || progress.name === 'finished';
  }

  override wait(table: PolicyTable, ms: number): void {
    if (table.progress.name === 'finished') this.#resultMs -= ms;
    else super.wait(table, ms);
    if (this.#resultMs <= 0) for (const person of table.seating.people) table.unseat(person, 'requeued');
  }

  override after(): TablePolicy {
    return this;
  }
}

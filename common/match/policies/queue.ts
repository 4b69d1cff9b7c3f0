// A table that the queue has made. Its players have a short while to get ready for the first round, and from then
// on it is an ordinary table.

import { READY_WITHIN_MS } from '#common/protocol/limits.ts';
import { hasRivals } from '../teams.ts';
import { type PolicyTable, type SavedPolicy, TablePolicy } from './table-policy.ts';

export class QueuePolicy extends TablePolicy {
  override readonly saved: SavedPolicy = { kind: 'queue' };
  override readonly view = { matched: true };
  override readonly openTeams = false;

  #msLeft = READY_WITHIN_MS;
  #lostSomeone = false;

  /** Drops those who have let the time pass, and sends whoever is left without a game back to the queue. */
  override wait(table: PolicyTable, ms: number): void {
    const { game, seating, progress } = table;
    const before = this.readyWithin();
    this.#msLeft -= ms;
    if (progress.name !== 'waiting') return;
    if (this.readyWithin() !== before) table.changed();
    const overdue = this.readyWithin() === 0;
    for (const person of seating.people) if (overdue && !person.ready) table.unseat(person, 'not_ready');
    // At first too few players is no fault: a tick may fall between the seating of one and the next.
    const playable = seating.people.length >= game.seats.min && hasRivals(seating.all);
    if (playable || !(overdue || this.#lostSomeone)) return;
    for (const person of seating.people) table.unseat(person, 'requeued');
  }

  override readyWithin(): number {
    return Math.max(0, Math.ceil(Math.round(this.#msLeft) / 1000));
  }

  override seated(): void {
    this.#msLeft = READY_WITHIN_MS;
  }

  override unseated(): void {
    this.#lostSomeone = true;
  }

  override after(event: string): TablePolicy {
    return event === 'started' ? new TablePolicy() : this;
  }
}

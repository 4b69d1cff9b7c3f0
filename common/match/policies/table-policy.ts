// Who seats, starts and ends a table. This class is the policy of an ordinary one: anyone may sit down, whoever has
// sat longest owns it, and it starts when its players are ready. Every other policy overrides what differs.

import type { Game } from '#common/game/contract.ts';
import type { Checked } from '#common/protocol/check.ts';
import { REMATCH_WAIT_MS } from '#common/protocol/limits.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { LeaveReason, Table } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { MatchOptions } from '../options.ts';
import type { Progress } from '../progress.ts';
import type { Renaming } from '../renaming.ts';
import type { PersonSeat, Place, Seat, Seating } from '../seating.ts';
import { IdleCheck } from './idle-check.ts';

/** A table, as its policy sees it. */
export interface PolicyTable {
  readonly game: Game;
  readonly options: MatchOptions;
  readonly seating: Seating;
  readonly progress: Progress;
  unseat(seat: Seat, reason: LeaveReason): void;
  /** Call it when something that the table's view shows has changed. */
  changed(): void;
  /** Starts the countdown, if the table has become due to start. */
  settle(): void;
}

/** The plain data from which a policy is made again, in a checkpoint or on a worker. */
export type SavedPolicy = { readonly kind: 'open' | 'queue' | 'deal' | 'ladder' } | CupTerms;

export interface CupTerms {
  readonly kind: 'cup';
  readonly cup: string;
  readonly guests: readonly { readonly person: string; readonly team?: number }[];
}

export type Newcomer = Pick<PersonSeat, 'name' | 'person'>;

export class TablePolicy {
  readonly saved: SavedPolicy = { kind: 'open' };
  /** What it adds to the table's view. */
  readonly view: Pick<Table, 'matched' | 'dealt' | 'cup' | 'ladder'> = {};
  readonly hasOwner: boolean = true;
  /** Whether the teams are the players' to choose. */
  readonly openTeams: boolean = true;
  /** Whether the table is cleared, and then closed, once its last person has left. */
  readonly needsPeople: boolean = true;
  /** Ticks for each beat of the clock. Silence, held seats and rate limits still go by the clock. */
  readonly pace: number = 1;
  /** Decides the map, the starts and all else that the game leaves to chance. Without it, any will do. */
  readonly seed?: number;
  /** Once it is true the match is closed. A round that is being played keeps its replay, and has no result. */
  brokenOff = false;

  readonly #idleCheck = new IdleCheck();
  /** What is left of the time that a full table has to read its result. */
  #restMs = 0;

  /** Called once, when the table is made. */
  open(_table: PolicyTable): void {}

  /** Why that person, or a stranger, may have no seat however many are free. */
  refusalOf(_person: string | undefined): Refusal | undefined {
    return undefined;
  }

  /** Where a newcomer must sit. Undefined if anywhere will do. */
  placeFor(_table: PolicyTable, _newcomer: Newcomer): Checked<Place | undefined> {
    return { value: undefined };
  }

  /** Whether the table has had its last round. */
  isSpent(_table: PolicyTable): boolean {
    return false;
  }

  /** Asked when enough players are seated. `forced` if someone who may has said not to wait. */
  isDueToStart({ options, seating }: PolicyTable, forced: boolean): boolean {
    if (forced) return true;
    const allReady = seating.people.every(({ ready }) => ready);
    if (options.start === 'ready') return allReady;
    return seating.all.length === options.seats && (allReady || this.#restMs <= 0);
  }

  /** Lets time pass between rounds. Whoever keeps the others waiting too long loses their seat. */
  wait(table: PolicyTable, ms: number): void {
    if (this.#restMs > 0 && table.progress.name === 'waiting') {
      this.#restMs -= ms;
      if (this.#restMs <= 0) table.settle();
    }
    const { people } = table.seating;
    const due = this.hasOwner && table.progress.name === 'waiting' && table.options.start === 'ready';
    if (!this.#idleCheck.tick(people, due, ms)) return;
    table.changed();
    for (const person of people) if (person.readyWithin === 0) table.unseat(person, 'not_ready');
  }

  /** Whole seconds until someone who is not ready loses their seat. */
  readyWithin({ seating }: PolicyTable): number | null {
    const times = seating.people.flatMap(({ readyWithin }) => readyWithin ?? []);
    return times.length > 0 ? Math.min(...times) : null;
  }

  /** A player has done something, as a ping is not. */
  acted(person: PersonSeat): void {
    this.#idleCheck.restart(person);
  }

  rename(_renaming: Renaming): void {}

  seated(): void {}

  unseated(): void {}

  /** Called after every tick, in every phase. */
  ticked(_snapshot: Snapshot): void {}

  /** The policy that the table has from now on. */
  after(event: 'started' | 'finished' | 'emptied'): TablePolicy {
    this.#restMs = event === 'finished' ? REMATCH_WAIT_MS : 0;
    return this;
  }
}

// What a table is made from, what it saves, and what it tells the match around it.

import type { Game } from '#common/game/contract.ts';
import type { LeaveReason } from '#common/protocol/view.ts';
import type { MapFinder, MatchOptions, SavedOptions } from './options.ts';
import type { PhaseState } from './phase.ts';
import type { SavedPolicy, TablePolicy } from './policies/table-policy.ts';
import type { Identity, PersonSeat, Place, PlayerId, Seat } from './seating.ts';

export interface TableSetup {
  readonly game: Game;
  readonly code: string;
  readonly options: MatchOptions;
  readonly maps: MapFinder;
  /** Milliseconds, on the clock that `tick` is given. */
  readonly now: number;
  /** An ordinary table's, if it is left out. A saved table keeps its own. */
  readonly policy?: TablePolicy;
}

export interface SavedTable {
  readonly seats: readonly Seat[];
  readonly options: SavedOptions;
  readonly phase: PhaseState;
  readonly policy: SavedPolicy;
  readonly paused?: boolean;
  /** A round has been played, so the next one's map is put to the vote. */
  readonly voting?: boolean;
  /** Milliseconds for which it stays open with nobody at it. */
  readonly keptFor?: number;
}

export interface TableListener {
  /** Where someone has sat in the round that is under way. */
  formerPlace(person: Identity): Place | undefined;
  /** Whether the round that is under way can take nobody more, whatever seats are free. */
  isClosed(): boolean;
  seated(seat: Seat): void;
  /** Before `unseated`, while a round is under way. */
  forfeited(seat: Seat, reason: LeaveReason): void;
  /** The last person has left the round that is under way, and the table is about to be cleared. */
  abandoned(): void;
  unseated(seat: Seat, reason: LeaveReason): void;
  /** Another key of the person has the seat now. */
  handedOver(from: PlayerId, seat: PersonSeat): void;
  /** The player has gone silent, has come back on another connection, or has been paused. */
  interrupted(seat: Seat): void;
  /** The next round has to be dealt anew. */
  reopened(): void;
}

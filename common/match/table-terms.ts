// What a table is made from, what it saves, and what it tells the match around it.

import type { Game } from '#common/game/contract.ts';
import type { UnseatReason } from '#common/protocol/answers.ts';
import type { MapFinder, MatchOptions, SavedOptions } from './options.ts';
import type { PhaseState } from './phase.ts';
import type { Lineup, Seat } from './seating.ts';

export type LeaveReason = UnseatReason | 'left';

export interface TableSetup {
  readonly game: Game;
  readonly code: string;
  readonly options: MatchOptions;
  readonly maps: MapFinder;
  /** Milliseconds, on the clock that `tick` is given. */
  readonly now: number;
  /** Reserves every seat. The table then has no owner, plays one round, and needs no person. */
  readonly lineup?: Lineup;
}

export interface SavedTable {
  readonly seats: readonly Seat[];
  readonly options: SavedOptions;
  readonly phase: PhaseState;
  readonly hurried: boolean;
  readonly paused?: boolean;
}

export interface TableListener {
  seated(seat: Seat): void;
  unseated(seat: Seat, reason: LeaveReason): void;
  /** The player has gone silent, has come back on another connection, or has been paused. */
  interrupted(seat: Seat): void;
  /** The next round has to be dealt anew. */
  reopened(): void;
}

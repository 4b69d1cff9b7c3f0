// Which worker has each match, so that a front which restarts adopts it and starts no second copy.

import type { MatchAddress } from '#common/protocol/topics.ts';
import type { DataFolder } from './data-folder.ts';
import type { Statement } from './sqlite.ts';

export interface Placement {
  readonly worker: string;
  /** New, and higher, each time that any match is placed. */
  readonly epoch: number;
  /** Of the latest entry that was stored in this epoch. */
  readonly serial: number;
}

export type StoredPlacement = Placement & MatchAddress;

export function savePlacement(
  { game, match }: MatchAddress,
  { worker, epoch, serial }: Placement,
): Statement {
  return {
    sql: 'REPLACE INTO placements VALUES (?, ?, ?, ?, ?)',
    values: [game, match, worker, epoch, serial],
  };
}

export function forgetPlacement({ game, match }: MatchAddress): Statement {
  return { sql: 'DELETE FROM placements WHERE game = ? AND match = ?', values: [game, match] };
}

/** Oldest first. */
export function loadPlacements(data: DataFolder): Promise<StoredPlacement[]> {
  return data.query('SELECT game, match, worker, epoch, serial FROM placements ORDER BY epoch');
}

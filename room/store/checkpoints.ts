// The stored state of each match that has people in it.

import { crc32 } from 'node:zlib';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import { forgetChat } from './chat-log.ts';
import type { DataFolder } from './data-folder.ts';
import type { Statement } from './sqlite.ts';

/** All three are JSON. Any version of Sala can read `people`, and only its own can read the others. */
export interface Checkpoint extends MatchAddress {
  readonly stateVersion: string;
  readonly people: string;
  readonly state: string;
  /** Left out while it is the one that is stored. */
  readonly map?: string;
}

export interface StoredCheckpoint extends Checkpoint {
  readonly intact: boolean;
}

export function saveCheckpoint({ game, match, stateVersion, people, state, map }: Checkpoint): Statement[] {
  const statements: Statement[] = [
    {
      sql: `INSERT INTO checkpoints VALUES (?1, ?2, ?3, ?4, ?5, ?6)
            ON CONFLICT DO UPDATE SET state_version = ?3, people = ?4, state = ?5, crc = ?6`,
      values: [game, match, stateVersion, people, state, crc32(state, crc32(people))],
    },
  ];
  if (map === undefined) return statements;
  const sql = 'REPLACE INTO checkpoint_maps VALUES (?, ?, ?, ?)';
  return [...statements, { sql, values: [game, match, map, crc32(map)] }];
}

export function forgetCheckpoint(address: MatchAddress): Statement[] {
  const values = [address.game, address.match];
  return [
    { sql: 'DELETE FROM checkpoints WHERE game = ? AND match = ?', values },
    { sql: 'DELETE FROM checkpoint_maps WHERE game = ? AND match = ?', values },
    forgetChat(topics.chat(address)),
  ];
}

/** Oldest first. */
export async function loadCheckpoints(data: DataFolder): Promise<StoredCheckpoint[]> {
  const rows = await data.query<Required<Checkpoint> & { crc: number; mapCrc: number | null }>(
    `SELECT game, match, state_version AS stateVersion, people, state, checkpoints.crc,
            coalesce(map, '') AS map, checkpoint_maps.crc AS mapCrc
     FROM checkpoints LEFT JOIN checkpoint_maps USING (game, match) ORDER BY checkpoints.rowid`,
  );
  return rows.map(({ crc, mapCrc, ...checkpoint }) => ({
    ...checkpoint,
    intact: crc === crc32(checkpoint.state, crc32(checkpoint.people)) && mapCrc === crc32(checkpoint.map),
  }));
}

// The stored state of each match that has people in it. Matches on one map share one stored copy of it.

import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import { forgetChat } from './chat-log.ts';
import type { DataFolder } from './data-folder.ts';
import type { Statement } from './sqlite.ts';

export interface CheckpointMap {
  /** Of `json`. It is the map's name in the store, and its checksum. */
  readonly hash: string;
  readonly json: string;
}

/** `people` and `state` are JSON. Any version of Sala can read `people`. */
export interface Checkpoint extends MatchAddress {
  readonly stateVersion: string;
  readonly people: string;
  readonly state: string;
  /** May be left out while it is the one that is stored. */
  readonly map?: CheckpointMap;
}

/** What is known of a checkpoint before its state and map are read. */
export interface StoredCheckpoint extends Omit<Checkpoint, 'state' | 'map'> {
  readonly stateBytes: number;
  /** Empty if its map is missing. */
  readonly mapHash: string;
  readonly mapBytes: number;
}

export interface StoredJson {
  readonly json: string;
  /** False if it is missing, or its checksum is wrong. */
  readonly intact: boolean;
}

const serialised = new WeakMap<object, CheckpointMap>();

/** A map never changes, so each object is serialised and hashed once, however many matches use it. */
export function checkpointMap(map: unknown): CheckpointMap {
  if (typeof map !== 'object' || map === null) return serialise(map);
  const known = serialised.get(map) ?? serialise(map);
  serialised.set(map, known);
  return known;
}

function serialise(map: unknown): CheckpointMap {
  const json = JSON.stringify(map ?? null);
  return { hash: mapHash(json), json };
}

export function mapHash(json: string | Uint8Array): string {
  return hash('sha256', json, 'base64url');
}

/** Goes before the checkpoints that use these maps. Those that the store has are not sent to it again. */
export async function saveMaps(data: DataFolder, maps: readonly CheckpointMap[]): Promise<Statement[]> {
  const missing = new Map(maps.map((map) => [map.hash, map.json]));
  if (missing.size === 0) return [];
  const stored = await data.query<{ hash: string }>(
    'SELECT hash FROM checkpoint_maps WHERE hash IN (SELECT value FROM json_each(?))',
    JSON.stringify([...missing.keys()]),
  );
  for (const row of stored) missing.delete(row.hash);
  return Array.from(missing, (values) => ({
    sql: 'INSERT INTO checkpoint_maps VALUES (?, ?) ON CONFLICT DO NOTHING',
    values,
  }));
}

export function saveCheckpoint({ game, match, stateVersion, people, state, map }: Checkpoint): Statement {
  return {
    sql: `INSERT INTO checkpoints VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
          SET state_version = ?3, people = ?4, state = ?5, crc = ?6, map_hash = coalesce(?7, map_hash)`,
    values: [game, match, stateVersion, people, state, crc32(state, crc32(people)), map?.hash ?? null],
  };
}

export function forgetCheckpoint(address: MatchAddress): Statement[] {
  return [
    { sql: 'DELETE FROM checkpoints WHERE game = ? AND match = ?', values: [address.game, address.match] },
    forgetChat(topics.chat(address)),
  ];
}

/** Goes last in a write that forgets a checkpoint or changes its map. */
export const FORGET_UNUSED_MAPS: Statement = {
  sql: 'DELETE FROM checkpoint_maps WHERE NOT EXISTS (SELECT 1 FROM checkpoints WHERE map_hash = hash)',
};

/** Oldest first. */
export function listCheckpoints(data: DataFolder): Promise<StoredCheckpoint[]> {
  return data.query(
    `SELECT game, match, state_version AS stateVersion, people, octet_length(state) AS stateBytes,
            coalesce(hash, '') AS mapHash, coalesce(octet_length(map), 0) AS mapBytes
     FROM checkpoints LEFT JOIN checkpoint_maps ON hash = map_hash ORDER BY checkpoints.rowid`,
  );
}

// Both read bytes, since damaged text need not be UTF-8.

/** Its checksum covers `people` too. */
export async function readCheckpointState(
  data: DataFolder,
  { game, match, people }: StoredCheckpoint,
): Promise<StoredJson> {
  const sql = 'SELECT CAST(state AS BLOB) AS state, crc FROM checkpoints WHERE game = ? AND match = ?';
  const [row] = await data.query<{ state: ArrayBuffer; crc: number }>(sql, game, match);
  const bytes = Buffer.from(row?.state ?? new ArrayBuffer(0));
  return { json: bytes.toString(), intact: row?.crc === crc32(bytes, crc32(people)) };
}

export async function readCheckpointMap(data: DataFolder, wanted: string): Promise<StoredJson> {
  const sql = 'SELECT CAST(map AS BLOB) AS map FROM checkpoint_maps WHERE hash = ?';
  const [row] = await data.query<{ map: ArrayBuffer }>(sql, wanted);
  const bytes = Buffer.from(row?.map ?? new ArrayBuffer(0));
  return { json: bytes.toString(), intact: mapHash(bytes) === wanted };
}

// The record of each round: how it began, its replay a chunk at a time, and how it ended.

import { promisify } from 'node:util';
import { crc32, gzip } from 'node:zlib';
import type { Logger } from 'pino';
import type { RoundRecord } from '#common/protocol/api.ts';
import type { Result } from '#common/protocol/view.ts';
import { type ReplayHeader, replayOpening } from '#common/replay/file.ts';
import type { DataFolder } from './data-folder.ts';
import { setAside } from './set-aside.ts';
import type { Statement } from './sqlite.ts';

export type RoundOpening = Omit<ReplayHeader, 'endedAt' | 'seconds' | 'result'>;

export interface Chunk {
  readonly round: string;
  readonly firstTick: number;
  readonly lastTick: number;
  readonly frames: Uint8Array;
}

export interface RoundQuery {
  readonly limit: number;
  /** The id of the last round of the page before. */
  readonly before?: string;
  readonly game?: string;
  /** Also those that were broken off. */
  readonly all?: boolean;
}

interface Row {
  readonly opening: string;
  readonly endedAt: number;
  readonly ticks: number;
  readonly result: string | null;
  readonly replayBytes: number;
}

const COLUMNS = 'opening, ended_at AS endedAt, ticks, result, replay_bytes AS replayBytes';

export function beginRound(opening: RoundOpening): Statement {
  const sql = 'INSERT INTO rounds (id, game, opening) VALUES (?, ?, ?) ON CONFLICT DO NOTHING';
  return { sql, values: [opening.id, opening.game, JSON.stringify(opening)] };
}

/** A crash can leave chunks beyond the checkpoint. Those ticks are played again, and this replaces them. */
export function addChunk({ round, firstTick, lastTick, frames }: Chunk): Statement[] {
  return [
    { sql: 'DELETE FROM replay_chunks WHERE round = ? AND first_tick >= ?', values: [round, firstTick] },
    {
      sql: 'INSERT INTO replay_chunks VALUES (?, ?, ?, ?, ?)',
      values: [round, firstTick, lastTick, frames, crc32(frames)],
    },
  ];
}

/** Does nothing to a round that has ended. */
export function endRound(id: string, at: number, result: Result | null): Statement {
  return {
    sql: `UPDATE rounds SET ended_at = ?2, result = ?3, position = (SELECT coalesce(max(position), 0) + 1 FROM rounds),
            (ticks, replay_bytes) = (SELECT coalesce(max(last_tick), 0), coalesce(sum(length(frames)), 0)
                                     FROM replay_chunks WHERE round = ?1)
          WHERE id = ?1 AND position IS NULL`,
    values: [id, at, result && JSON.stringify(result)],
  };
}

/** Keeps the newest replays that fit. Results stay. */
export function pruneReplays(budgetBytes: number): Statement[] {
  const over = `SELECT id FROM (SELECT id, sum(replay_bytes) OVER (ORDER BY position DESC) AS total
                                FROM rounds WHERE replay_bytes > 0) WHERE total > ?`;
  return dropReplays(over, budgetBytes);
}

function dropReplays(ids: string, value: string | number): Statement[] {
  return [
    { sql: `DELETE FROM replay_chunks WHERE round IN (${ids})`, values: [value] },
    { sql: `UPDATE rounds SET replay_bytes = 0 WHERE id IN (${ids})`, values: [value] },
  ];
}

function headerOf({ opening, endedAt, ticks, result }: Row): ReplayHeader {
  const begun: RoundOpening = JSON.parse(opening);
  const ended: Result | null = result === null ? null : JSON.parse(result);
  // Whoever came late is in the ranking alone.
  const players = ended?.ranking.map(({ seat, name, bot }) => ({ seat, name, bot })) ?? [...begun.players];
  players.sort((a, b) => a.seat - b.seat);
  return { ...begun, players, endedAt, seconds: Math.round(ticks / begun.tickRate), result: ended };
}

export class Rounds {
  readonly #data: DataFolder;
  readonly #log: Logger;

  constructor(data: DataFolder, log: Logger) {
    this.#data = data;
    this.#log = log;
  }

  async running(): Promise<string[]> {
    const rows = await this.#data.query<{ id: string }>('SELECT id FROM rounds WHERE position IS NULL');
    return rows.map(({ id }) => id);
  }

  async endedAmong(ids: readonly string[]): Promise<Set<string>> {
    const rows = await this.#data.query<{ id: string }>(
      'SELECT rounds.id FROM json_each(?) CROSS JOIN rounds ON rounds.id = value WHERE position IS NOT NULL',
      JSON.stringify(ids),
    );
    return new Set(rows.map(({ id }) => id));
  }

  /** Newest first. */
  async list({ limit, before, game, all }: RoundQuery): Promise<RoundRecord[]> {
    const rows = await this.#data.query<Row>(
      `SELECT ${COLUMNS} FROM rounds
       WHERE position IS NOT NULL AND (?1 IS NULL OR position < (SELECT position FROM rounds WHERE id = ?1))
         AND (?2 IS NULL OR game = ?2) AND (?3 OR result IS NOT NULL)
       ORDER BY position DESC LIMIT ?4`,
      ...[before ?? null, game ?? null, all ? 1 : 0, limit],
    );
    return rows.map((row) => {
      const { tickRate: _tickRate, ...record } = headerOf(row);
      return { ...record, replay: row.replayBytes > 0 };
    });
  }

  /** The whole file. A round that is still being played is `unknown`. */
  async replay(id: string): Promise<Uint8Array | 'unknown' | 'gone'> {
    const row = await this.#ended(id);
    if (!row) return 'unknown';
    const chunks = await this.#data.query<{ first: number; last: number; frames: ArrayBuffer; crc: number }>(
      'SELECT first_tick AS first, last_tick AS last, frames, crc FROM replay_chunks WHERE round = ? ORDER BY first',
      id,
    );
    if (chunks.length === 0) return 'gone';
    const frames = chunks.map((chunk) => new Uint8Array(chunk.frames));
    const file = await promisify(gzip)(Buffer.concat([replayOpening(headerOf(row)), ...frames]));
    const sound = chunks.every(
      ({ first, crc }, index) =>
        first === (chunks[index - 1]?.last ?? -1) + 1 && crc === crc32(frames[index] ?? ''),
    );
    if (sound && chunks.at(-1)?.last === row.ticks) return file;

    const path = await setAside(this.#data, `replay-${id}.sala`, file);
    this.#log.warn(`The replay ${id} is damaged, and was set aside as ${path}.`);
    await this.#data.write(dropReplays('?', id));
    return 'gone';
  }

  async #ended(id: string): Promise<Row | undefined> {
    const sql = `SELECT ${COLUMNS} FROM rounds WHERE id = ? AND position IS NOT NULL`;
    return (await this.#data.query<Row>(sql, id))[0];
  }
}

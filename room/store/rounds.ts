// The record of each round: how it began, its replay a chunk at a time, and how it ended.

import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import type { Logger } from 'pino';
import type { RoundRecord } from '#common/protocol/api.ts';
import type { Result } from '#common/protocol/view.ts';
import type { ReplayHeader } from '#common/replay/file.ts';
import type { DataFolder } from './data-folder.ts';
import { ReplayFiles } from './replay-files.ts';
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
  readonly #files: ReplayFiles;

  constructor(data: DataFolder, log: Logger) {
    this.#data = data;
    this.#files = new ReplayFiles(data, log);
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
    // Each combination is a statement of its own, so that each is planned with its own index.
    const conditions = [
      before === undefined ? 'position > 0' : 'position < (SELECT position FROM rounds WHERE id = ?2)',
      ...(game === undefined ? [] : ['game = ?1']),
      ...(all ? [] : ['result IS NOT NULL']),
    ];
    const rows = await this.#data.read<Row>(
      `SELECT ${COLUMNS} FROM rounds WHERE ${conditions.join(' AND ')} ORDER BY position DESC LIMIT ?3`,
      ...[game ?? null, before ?? null, limit],
    );
    return rows.map((row) => {
      const { tickRate: _tickRate, ...record } = headerOf(row);
      return { ...record, replay: row.replayBytes > 0 };
    });
  }

  /** The file, which must be read or destroyed. A round that is still being played is `unknown`. */
  async openReplay(id: string): Promise<Readable | 'unknown' | 'gone'> {
    const sql = `SELECT ${COLUMNS} FROM rounds WHERE id = ? AND position IS NOT NULL`;
    const [row] = await this.#data.read<Row>(sql, id);
    if (!row) return 'unknown';
    return row.replayBytes > 0 ? this.#files.open({ header: headerOf(row), lastTick: row.ticks }) : 'gone';
  }

  /** The whole file, in memory. */
  async replay(id: string): Promise<Uint8Array | 'unknown' | 'gone'> {
    const file = await this.openReplay(id);
    return typeof file === 'string' ? file : buffer(file);
  }
}

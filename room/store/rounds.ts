// The record of each round: how it began, its replay a chunk at a time, and how it ended.

import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import type { Logger } from 'pino';
import type { Titled } from '#common/match/renaming.ts';
import type { RoundRecord } from '#common/protocol/api.ts';
import { hasWon, type Result } from '#common/protocol/view.ts';
import type { ReplayHeader } from '#common/replay/file.ts';
import type { DataFolder } from './data-folder.ts';
import type { People } from './people.ts';
import { everyoneIn, presentNames, type Reader, type RoundNames, renameRound } from './present-names.ts';
import { ReplayFiles, type StoredReplay } from './replay-files.ts';
import type { Statement } from './sqlite.ts';

export type RoundOpening = Omit<ReplayHeader, 'endedAt' | 'seconds' | 'result'> & Titled;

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
  /** Only that one. */
  readonly id?: string;
  /** Only those in whose result this person is. */
  readonly person?: string;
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

/** Lists the round among those of each person in its result. It goes after `endRound`. */
export function linkRound(id: string, game: string, result: Result, people: People): Statement[] {
  return result.ranking.flatMap((line) => {
    const person = people.get(line.person);
    if (!person || !people.isStored(person)) return [];
    return {
      sql: `INSERT OR IGNORE INTO round_people (person, position, game, won)
            SELECT ?, position, ?, ? FROM rounds WHERE id = ?`,
      values: [person.id, game, Number(hasWon(result, line)), id],
    };
  });
}

export class Rounds {
  readonly #data: DataFolder;
  readonly #people: People;
  readonly #files: ReplayFiles;

  constructor(data: DataFolder, people: People, log: Logger) {
    this.#people = people;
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
  async list({ limit, before, game, id, person, all }: RoundQuery, reader?: Reader): Promise<RoundRecord[]> {
    if (id !== undefined) {
      const row = await this.#row(id);
      return row && (all || row.result !== null) ? [this.#recordOf(row, reader)] : [];
    }
    // Each combination is a statement of its own, so that each is planned with its own index.
    const conditions = [
      before === undefined ? 'position > 0' : 'position < (SELECT position FROM rounds WHERE id = ?2)',
      ...(game === undefined ? [] : ['rounds.game = ?1']),
      ...(person === undefined ? [] : ['person = ?4']),
      ...(all ? [] : ['result IS NOT NULL']),
    ];
    const source = person === undefined ? 'rounds' : 'round_people CROSS JOIN rounds USING (position)';
    const rows = await this.#data.read<Row>(
      `SELECT ${COLUMNS} FROM ${source} WHERE ${conditions.join(' AND ')} ORDER BY position DESC LIMIT ?3`,
      ...[
        game ?? null,
        before ?? null,
        limit,
        ...(person === undefined ? [] : [this.#people.get(person)?.id ?? '']),
      ],
    );
    return rows.map((row) => this.#recordOf(row, reader));
  }

  /** The file, which must be read or destroyed. A round that is still being played is `unknown`. */
  async openReplay(id: string): Promise<Readable | 'unknown' | 'gone'> {
    const row = await this.#row(id);
    if (!row) return 'unknown';
    return row.replayBytes > 0 ? this.#files.open(this.#replayOf(row)) : 'gone';
  }

  /** The whole file, in memory. */
  async replay(id: string): Promise<Uint8Array | 'unknown' | 'gone'> {
    const file = await this.openReplay(id);
    return typeof file === 'string' ? file : buffer(file);
  }

  async #row(id: string): Promise<Row | undefined> {
    const sql = `SELECT ${COLUMNS} FROM rounds WHERE id = ? AND position IS NOT NULL`;
    return (await this.#data.read<Row>(sql, id))[0];
  }

  #recordOf(row: Row, reader?: Reader): RoundRecord {
    const { tickRate: _tickRate, ...record } = this.#replayOf(row, reader).header;
    return { ...record, replay: row.replayBytes > 0 };
  }

  #replayOf({ opening, endedAt, ticks, result }: Row, reader?: Reader): StoredReplay {
    const recorded: RoundOpening & RoundNames = {
      ...JSON.parse(opening),
      result: JSON.parse(result ?? 'null'),
    };
    const renaming = presentNames(this.#people, everyoneIn(recorded), reader);
    const { titledBy: _titledBy, ...round } = renameRound(recorded, renaming);
    // Whoever came late is in the ranking alone.
    const players = (round.result?.ranking ?? round.players)
      .map(({ seat, name, person, bot, team }) => ({
        seat,
        name,
        person,
        bot,
        ...(team !== undefined && { team }),
      }))
      .sort((a, b) => a.seat - b.seat);
    return {
      header: { ...round, players, endedAt, seconds: Math.floor(ticks / round.tickRate) },
      lastTick: ticks,
      amend: (table) => renaming.table(table, recorded.titledBy),
    };
  }
}

// Deletes what is too old to keep, and rewrites the file so that what was deleted is really gone.

import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BEFORE_UPGRADE, type DataFolder } from '../data-folder.ts';

/** Rows in one write, so that a checkpoint waits for one step at most. */
const STEP = 100;

/** Chat lines, cups and rounds from before that time, in milliseconds since 1970. Says whether there were any. */
export async function expireRecords(data: DataFolder, before: number): Promise<boolean> {
  const lines = await data.query('DELETE FROM chat WHERE at < ? RETURNING 1', before);
  const cups = await data.query('DELETE FROM cups WHERE ended_at < ? RETURNING 1', before);
  const rounds = await data.read<{ id: string; position: number }>(
    'SELECT id, position FROM rounds WHERE ended_at < ? ORDER BY position',
    before,
  );
  for (let from = 0; from < rounds.length; from += STEP) {
    await data.write(
      rounds.slice(from, from + STEP).flatMap(({ id, position }) => [
        { sql: 'DELETE FROM replay_chunks WHERE round = ?', values: [id] },
        { sql: 'DELETE FROM round_people WHERE position = ?', values: [position] },
        { sql: 'DELETE FROM rounds WHERE id = ?', values: [id] },
      ]),
    );
  }
  return lines.length + cups.length + rounds.length > 0;
}

/** The ids of those who have no rating, no round and no map. */
export async function emptyHanded(data: DataFolder): Promise<string[]> {
  const rows = await data.read<{ id: string }>(
    `SELECT id FROM people WHERE NOT EXISTS (SELECT 1 FROM round_people WHERE person = people.id)
       AND NOT EXISTS (SELECT 1 FROM ratings WHERE person = people.id)
       AND id NOT IN (SELECT author FROM published_maps)`,
  );
  return rows.map(({ id }) => id);
}

export async function databaseBytes(data: DataFolder): Promise<number> {
  const [size] = await data.query<{ bytes: number }>(
    'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size',
  );
  return size?.bytes ?? 0;
}

/** SQLite leaves what it deletes in its pages and in its log, and so does the copy from before an upgrade. No write is stored while this runs. */
export async function rewriteDatabase(data: DataFolder): Promise<void> {
  await rm(join(data.path, BEFORE_UPGRADE), { force: true });
  await data.query('VACUUM main');
  const [log] = await data.query<{ busy: number }>('PRAGMA main.wal_checkpoint(TRUNCATE)');
  if (log?.busy) throw new Error('another program is reading the database');
}

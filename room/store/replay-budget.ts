// Holds the replays within their budget, and gives the disk back. It works in small steps, each a write of
// its own, so that a checkpoint waits for one step at most.

import type { Logger } from 'pino';
import { causeOf, type DataFolder } from './data-folder.ts';
import type { Statement } from './sqlite.ts';

/** A step deletes whole replays, and ends with the one that takes it past either of these. */
const STEP_BYTES = 2 * 1024 * 1024;
const STEP_REPLAYS = 100;
/** Of 4 KiB each. A step frees this many, and fewer are left for the next writes to use. */
const STEP_PAGES = 256;
/** The value of `auto_vacuum` with which a file can shrink a little at a time. */
const INCREMENTAL = 2;

/** Keeps the newest replays that fit. Results stay. */
export async function pruneReplays(data: DataFolder, budgetBytes: number): Promise<void> {
  for (let ids = await nextOver(data, budgetBytes); ids.length > 0; ids = await nextOver(data, budgetBytes)) {
    await data.write(ids.flatMap(dropReplay));
  }
  const steps = Math.floor((await freePages(data)) / STEP_PAGES);
  for (let step = 0; step < steps; step++) {
    await data.write([{ sql: `PRAGMA main.incremental_vacuum(${STEP_PAGES})` }]);
  }
  // The file is cut short only as the log is copied into it. And someone who copies it alone gets every result.
  await data.query('PRAGMA main.wal_checkpoint(PASSIVE)');
}

/** Before any match runs, since a database that cannot shrink in steps is rewritten, once, as one that can. */
export async function pruneAtStart(data: DataFolder, budgetBytes: number, log: Logger): Promise<void> {
  if (data.trouble !== undefined) return;
  try {
    await pruneReplays(data, budgetBytes);
    const [mode] = await data.query<{ auto_vacuum: number }>('PRAGMA main.auto_vacuum');
    if (mode?.auto_vacuum !== INCREMENTAL) {
      await data.query(`PRAGMA main.auto_vacuum = ${INCREMENTAL}`);
      await data.query('VACUUM main');
    }
    await data.query('PRAGMA main.wal_checkpoint(TRUNCATE)');
  } catch (error) {
    log.warn(
      `The database could not be made smaller: ${causeOf(error)}. Sala tries again at its next start.`,
    );
  }
}

export function dropReplay(id: string): Statement[] {
  return [
    { sql: 'DELETE FROM replay_chunks WHERE round = ?', values: [id] },
    { sql: 'UPDATE rounds SET replay_bytes = 0 WHERE id = ?', values: [id] },
  ];
}

/** The oldest replays that do not fit, as many as make one step. */
async function nextOver(data: DataFolder, budgetBytes: number): Promise<string[]> {
  const [total] = await data.query<{ bytes: number }>('SELECT bytes FROM replay_total');
  let excess = Math.min(STEP_BYTES, (total?.bytes ?? 0) - budgetBytes);
  if (excess <= 0) return [];
  const oldest = await data.query<{ id: string; bytes: number }>(
    'SELECT id, replay_bytes AS bytes FROM rounds WHERE replay_bytes > 0 AND position > 0 ORDER BY position LIMIT ?',
    STEP_REPLAYS,
  );
  const ids: string[] = [];
  for (const { id, bytes } of oldest) {
    if (excess <= 0) break;
    ids.push(id);
    excess -= bytes;
  }
  return ids;
}

/** Those that can be given back in steps. */
async function freePages(data: DataFolder): Promise<number> {
  const [mode] = await data.query<{ auto_vacuum: number }>('PRAGMA main.auto_vacuum');
  if (mode?.auto_vacuum !== INCREMENTAL) return 0;
  const [free] = await data.query<{ freelist_count: number }>('PRAGMA main.freelist_count');
  return free?.freelist_count ?? 0;
}

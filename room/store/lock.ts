import { join } from 'node:path';
import { refused } from '#common/protocol/refusals.ts';
import { createPrivately } from './permissions.ts';
import type { Sqlite } from './sqlite.ts';

/** SQLite's own lock on a second file. It lasts while `holder` is open, and the system lifts it however the process ends. */
export async function lockFolder(holder: Sqlite, folder: string): Promise<void> {
  await createPrivately(folder, 'sala.lock');
  try {
    await holder.query('ATTACH ? AS lock', join(folder, 'sala.lock'));
    await holder.query('PRAGMA lock.locking_mode = EXCLUSIVE');
    await holder.query('PRAGMA lock.journal_mode = OFF');
    await holder.query('PRAGMA lock.user_version = 1');
  } catch (error) {
    throw /locked/.test(`${error}`) ? refused('in_use', 'another Sala is using it') : error;
  }
}

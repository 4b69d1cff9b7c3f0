// A whole copy of a database as it stands at one moment, which holds up none of its writers.

import { open, rename, rm, writeFile } from 'node:fs/promises';
import { PRIVATE_FILE } from '../permissions.ts';
import { Sqlite } from '../sqlite.ts';

/** In a thread of its own, which ends with the work. */
export async function withDatabase<T>(file: string, work: (database: Sqlite) => Promise<T>): Promise<T> {
  const database = new Sqlite(file);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

/** `to` must be an empty file. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  await withDatabase(from, (database) => database.query('VACUUM main INTO ?', to));
}

/** Has `write` fill an empty, private file, which takes its name only once it is whole and on the disk. */
export async function writeWhole(file: string, write: (draft: string) => Promise<unknown>): Promise<void> {
  const draft = `${file}.part`;
  const discard = (): Promise<unknown> =>
    Promise.all(['', '-journal', '-wal', '-shm'].map((ending) => rm(draft + ending, { force: true })));
  try {
    await discard();
    await writeFile(draft, '', { flag: 'wx', mode: PRIVATE_FILE });
    await write(draft);
    const handle = await open(draft, 'r+');
    await handle.sync().finally(() => handle.close());
    await rename(draft, file);
  } finally {
    await discard();
  }
}

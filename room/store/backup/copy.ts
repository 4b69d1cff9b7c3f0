// A whole copy of a database as it stands at one moment, which holds up none of its writers.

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

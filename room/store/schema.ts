// The database's schema, as the steps that build it. A released step is never edited: add another.

import type { Sqlite } from './sqlite.ts';

/** "SALA" in ASCII, in the file's header. */
const APPLICATION_ID = 0x53414c41;

export type Migration = readonly string[];

/** A database of version N has had the first N of these. */
export const MIGRATIONS: readonly Migration[] = [
  [
    `CREATE TABLE lobby_chat (
       position INTEGER PRIMARY KEY,
       id TEXT NOT NULL UNIQUE,
       name TEXT NOT NULL,
       text TEXT NOT NULL,
       at INTEGER NOT NULL
     ) STRICT`,
  ],
  [
    `CREATE TABLE published_maps (
       position INTEGER PRIMARY KEY,
       game TEXT NOT NULL,
       id TEXT NOT NULL,
       name TEXT NOT NULL,
       author TEXT NOT NULL,
       yaml TEXT NOT NULL,
       updated_at INTEGER NOT NULL,
       UNIQUE (game, id)
     ) STRICT`,
  ],
];

interface Header {
  readonly application: number;
  readonly version: number;
  readonly objects: number;
}

/** Brings a database up to date, a whole step at a time. One that is not ours to change is left untouched. */
export async function migrate(database: Sqlite, migrations: readonly Migration[]): Promise<void> {
  const [{ application, version, objects } = { application: 0, version: 0, objects: 0 }] =
    await database.query<Header>(
      `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    );
  if (application !== APPLICATION_ID && objects > 0) throw new Error('it belongs to another program');
  if (version > migrations.length) {
    throw new Error(
      `a newer Sala wrote it (version ${version}, and this one reads up to ${migrations.length})`,
    );
  }

  await database.query('PRAGMA journal_mode = WAL');
  await database.query('PRAGMA synchronous = FULL');
  for (const [index, steps] of migrations.entries()) {
    if (index < version) continue;
    const stamps = [`PRAGMA application_id = ${APPLICATION_ID}`, `PRAGMA user_version = ${index + 1}`];
    await database.write([...steps, ...stamps].map((sql) => ({ sql })));
  }
}

// The database's schema, as the steps that build it. A released step is never edited: add another.

import type { Sqlite } from './sqlite.ts';

/** "SALA" in ASCII, in the file's header. */
const APPLICATION_ID = 0x53414c41;

export type Migration = readonly string[];

/** A database of version N has had the first N of these. */
export const MIGRATIONS: readonly Migration[] = [
  [
    `CREATE TABLE chat (
       position INTEGER PRIMARY KEY,
       id TEXT NOT NULL UNIQUE,
       topic TEXT NOT NULL,
       name TEXT NOT NULL,
       text TEXT NOT NULL,
       at INTEGER NOT NULL
     ) STRICT`,
    'CREATE INDEX chat_by_topic ON chat (topic, position)',
    `CREATE TABLE checkpoints (
       game TEXT NOT NULL,
       match TEXT NOT NULL,
       state_version TEXT NOT NULL,
       people TEXT NOT NULL,
       state TEXT NOT NULL,
       crc INTEGER NOT NULL,
       PRIMARY KEY (game, match)
     ) STRICT`,
    // Apart from its checkpoint, which is rewritten every second.
    `CREATE TABLE checkpoint_maps (
       game TEXT NOT NULL,
       match TEXT NOT NULL,
       map TEXT NOT NULL,
       crc INTEGER NOT NULL,
       PRIMARY KEY (game, match)
     ) STRICT`,
    // `opening` is JSON of what is known at the start. `result` is null for a round that was broken off.
    `CREATE TABLE rounds (
       id TEXT PRIMARY KEY,
       game TEXT NOT NULL,
       opening TEXT NOT NULL,
       position INTEGER UNIQUE,
       ended_at INTEGER,
       ticks INTEGER NOT NULL DEFAULT 0,
       result TEXT,
       replay_bytes INTEGER NOT NULL DEFAULT 0
     ) STRICT`,
    `CREATE TABLE replay_chunks (
       round TEXT NOT NULL,
       first_tick INTEGER NOT NULL,
       last_tick INTEGER NOT NULL,
       frames BLOB NOT NULL,
       crc INTEGER NOT NULL,
       PRIMARY KEY (round, first_tick)
     ) STRICT`,
    `CREATE TABLE ratings (
       game TEXT NOT NULL,
       account TEXT NOT NULL,
       name TEXT NOT NULL,
       bot INTEGER NOT NULL,
       mu REAL NOT NULL,
       sigma REAL NOT NULL,
       matches INTEGER NOT NULL,
       wins INTEGER NOT NULL,
       PRIMARY KEY (game, account)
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
  [
    `CREATE TABLE rulings (
       id TEXT PRIMARY KEY,
       player TEXT NOT NULL,
       account TEXT,
       name TEXT NOT NULL,
       renamed INTEGER NOT NULL,
       muted INTEGER NOT NULL,
       removed INTEGER NOT NULL
     ) STRICT`,
    'CREATE TABLE withdrawn_games (game TEXT PRIMARY KEY) STRICT',
  ],
  [
    `CREATE TABLE placements (
       game TEXT NOT NULL,
       match TEXT NOT NULL,
       worker TEXT NOT NULL,
       epoch INTEGER NOT NULL,
       serial INTEGER NOT NULL,
       PRIMARY KEY (game, match)
     ) STRICT`,
  ],
];

/** Trying again would not help, and going on without the data would hide that. */
export class DataRefused extends Error {}

interface Header {
  readonly application: number;
  readonly version: number;
  readonly objects: number;
}

/** Only reads, so a database that is not ours to change is left untouched. */
export async function versionOf(database: Sqlite, migrations: readonly Migration[]): Promise<number> {
  const [header] = await database.query<Header>(
    `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
     FROM pragma_application_id, pragma_user_version`,
  );
  if (!header || (header.application !== APPLICATION_ID && header.objects > 0)) {
    throw new DataRefused('it belongs to another program');
  }
  if (header.version <= migrations.length) return header.version;
  throw new DataRefused(
    `a newer Sala wrote it (version ${header.version}, and this one reads up to ${migrations.length})`,
  );
}

/** Brings a database up to date, a whole step at a time. */
export async function migrate(database: Sqlite, migrations: readonly Migration[]): Promise<void> {
  const version = await versionOf(database, migrations);
  await database.query('PRAGMA main.journal_mode = WAL');
  await database.query('PRAGMA main.synchronous = FULL');
  for (const [index, steps] of migrations.entries()) {
    if (index < version) continue;
    const stamps = [`PRAGMA application_id = ${APPLICATION_ID}`, `PRAGMA user_version = ${index + 1}`];
    await database.write([...steps, ...stamps].map((sql) => ({ sql })));
  }
}

// The database's schema, as the steps that build it. A released step is never edited: add another.

import { crc32 } from 'node:zlib';
import { refused } from '#common/protocol/refusals.ts';
import { mapHash } from './checkpoints.ts';
import { makePeople } from './migrations/first-people.ts';
import type { Sqlite, Statement } from './sqlite.ts';

/** "SALA" in ASCII, in the file's header. */
const APPLICATION_ID = 0x53414c41;

const SETTINGS = [
  // Without it, macOS leaves a commit in the drive's cache. Other systems ignore it.
  'fullfsync = ON',
  'main.journal_mode = WAL',
  'main.synchronous = FULL',
  // In bytes. The log shrinks to this after a large write.
  'main.journal_size_limit = 8388608',
  // libsql would otherwise rewrite a whole database in memory.
  'temp_store = FILE',
];

/** SQL, or a function that reads the database and gives the statements that SQL alone cannot work out. */
type Change = string | ((database: Sqlite) => Promise<Statement[]>);

/** The functions of a step all read the database as it was before that step. */
type Migrations = Readonly<Record<number, readonly Change[]>>;

/** By the version that each leads to. The first release's was 4. */
export const MIGRATIONS: Migrations = {
  4: [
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
    `CREATE TABLE placements (
       game TEXT NOT NULL,
       match TEXT NOT NULL,
       worker TEXT NOT NULL,
       epoch INTEGER NOT NULL,
       serial INTEGER NOT NULL,
       PRIMARY KEY (game, match)
     ) STRICT`,
  ],
  5: [
    // `record` is a `Person` as JSON.
    'CREATE TABLE people (id TEXT PRIMARY KEY, record TEXT NOT NULL) STRICT',
    'CREATE TABLE switches (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT',
    `INSERT INTO switches SELECT 'withdrawnGames', json_group_array(game) FROM withdrawn_games`,
    'DROP TABLE withdrawn_games',
    'ALTER TABLE ratings RENAME TO account_ratings',
    // `rating` is the figure that is shown, by which the standings are ordered.
    `CREATE TABLE ratings (
       game TEXT NOT NULL,
       person TEXT NOT NULL,
       mu REAL NOT NULL,
       sigma REAL NOT NULL,
       matches INTEGER NOT NULL,
       wins INTEGER NOT NULL,
       rating INTEGER NOT NULL,
       PRIMARY KEY (game, person)
     ) STRICT`,
    `INSERT INTO ratings SELECT game, account, mu, sigma, matches, wins, round(1000 + 24 * (mu - 3 * sigma))
     FROM account_ratings ORDER BY rowid`,
    'DROP TABLE account_ratings',
    'CREATE INDEX ratings_by_rating ON ratings (game, rating DESC)',
    'CREATE INDEX ratings_by_person ON ratings (person)',
    // Each person's rounds, by their `position`. `rating` is theirs after a rated one.
    `CREATE TABLE round_people (
       person TEXT NOT NULL,
       position INTEGER NOT NULL,
       game TEXT NOT NULL,
       won INTEGER NOT NULL,
       rating INTEGER,
       PRIMARY KEY (person, position)
     ) STRICT, WITHOUT ROWID`,
    'CREATE INDEX people_by_round ON round_people (position)',
    'ALTER TABLE chat ADD COLUMN person TEXT',
    // Of a line for one team: which, and as JSON the persons who were on it.
    'ALTER TABLE chat ADD COLUMN team INTEGER',
    'ALTER TABLE chat ADD COLUMN audience TEXT',
    'CREATE INDEX chat_by_person ON chat (person)',
    'CREATE INDEX maps_by_author ON published_maps (author)',
    makePeople,
    'DROP TABLE rulings',
    `UPDATE rounds SET result = json_insert(result,
       '$.winners', json(iif(result ->> 'winner' IS NULL, '[]', json_array(result ->> 'winner'))),
       '$.rated', json('true'))
     WHERE json_valid(result)`,
    'CREATE INDEX rounds_by_game ON rounds (game, position)',
    'CREATE INDEX results_by_position ON rounds (position) WHERE result IS NOT NULL',
    'CREATE INDEX results_by_game ON rounds (game, position) WHERE result IS NOT NULL',
    'CREATE INDEX replays_by_position ON rounds (position, replay_bytes) WHERE replay_bytes > 0',

    // One row, with the sum of `replay_bytes`, so that holding the budget reads no other round.
    'CREATE TABLE replay_total (bytes INTEGER NOT NULL) STRICT',
    'INSERT INTO replay_total SELECT coalesce(sum(replay_bytes), 0) FROM rounds WHERE replay_bytes > 0',
    `CREATE TRIGGER replay_added AFTER INSERT ON rounds WHEN new.replay_bytes > 0
     BEGIN UPDATE replay_total SET bytes = bytes + new.replay_bytes; END`,
    `CREATE TRIGGER replay_resized AFTER UPDATE OF replay_bytes ON rounds
     BEGIN UPDATE replay_total SET bytes = bytes + new.replay_bytes - old.replay_bytes; END`,
    `CREATE TRIGGER replay_removed AFTER DELETE ON rounds
     BEGIN UPDATE replay_total SET bytes = bytes - old.replay_bytes; END`,

    'ALTER TABLE checkpoint_maps RENAME TO unshared_maps',
    'CREATE TABLE checkpoint_maps (hash TEXT PRIMARY KEY, map TEXT NOT NULL) STRICT',
    'ALTER TABLE checkpoints ADD COLUMN map_hash TEXT REFERENCES checkpoint_maps',
    'CREATE INDEX checkpoints_by_map ON checkpoints (map_hash)',
    shareMaps,
    'DROP TABLE unshared_maps',

    // `record` is a `Cup` as JSON, which the other columns repeat.
    `CREATE TABLE cups (
       position INTEGER PRIMARY KEY,
       id TEXT NOT NULL UNIQUE,
       league TEXT COLLATE NOCASE,
       ended_at INTEGER,
       record TEXT NOT NULL
     ) STRICT`,
    'CREATE INDEX cups_by_league ON cups (league, position) WHERE league IS NOT NULL',
  ],
};

/** Reads one map at a time, since together they may not fit in memory. */
async function shareMaps(database: Sqlite): Promise<Statement[]> {
  const statements: Statement[] = [];
  const owners = await database.query<{ game: string; match: string }>('SELECT game, match FROM checkpoints');
  for (const { game, match } of owners) {
    const sql = 'SELECT CAST(map AS BLOB) AS map, crc FROM checkpoint_maps WHERE game = ? AND match = ?';
    const [row] = await database.query<{ map: ArrayBuffer; crc: number }>(sql, game, match);
    if (!row) continue;
    const bytes = new Uint8Array(row.map);
    // A damaged map must still fail its checksum, which the hash now is.
    const values = [game, match, crc32(bytes) === row.crc ? mapHash(bytes) : `damaged ${mapHash(bytes)}`];
    statements.push(
      {
        sql: 'INSERT OR IGNORE INTO checkpoint_maps SELECT ?3, map FROM unshared_maps WHERE game = ?1 AND match = ?2',
        values,
      },
      { sql: 'UPDATE checkpoints SET map_hash = ?3 WHERE game = ?1 AND match = ?2', values },
    );
  }
  return statements;
}

interface Header {
  readonly application: number;
  readonly version: number;
  readonly objects: number;
}

/** Only reads, so a database that is not ours to change is left untouched. */
export async function versionOf(database: Sqlite, migrations: Migrations): Promise<number> {
  const [header] = await database.query<Header>(
    `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
     FROM pragma_application_id, pragma_user_version`,
  );
  if (!header || (header.application !== APPLICATION_ID && header.objects > 0)) {
    throw refused('bad_data', 'it belongs to another program');
  }
  const known = Object.keys(migrations).map(Number);
  if (header.version === 0 || known.includes(header.version)) return header.version;
  const writer = header.version > Math.max(...known) ? 'a newer' : 'an unreleased';
  throw refused(
    'bad_data',
    `${writer} Sala wrote it (version ${header.version}, and this one reads ${known.join(', ')})`,
  );
}

/** Brings a database up to date, a whole step at a time. */
export async function migrate(database: Sqlite, migrations: Migrations): Promise<void> {
  const version = await versionOf(database, migrations);
  // It can be chosen only while the file is empty.
  if (version === 0) await database.query('PRAGMA main.auto_vacuum = INCREMENTAL');
  for (const setting of SETTINGS) await database.query(`PRAGMA ${setting}`);
  for (const [next, steps] of Object.entries(migrations)) {
    if (Number(next) <= version) continue;
    const stamps = [`PRAGMA application_id = ${APPLICATION_ID}`, `PRAGMA user_version = ${next}`];
    let statements: Statement[] = [];
    for (const change of [...steps, ...stamps]) {
      statements = statements.concat(typeof change === 'string' ? { sql: change } : await change(database));
    }
    await database.write(statements);
  }
}

// Puts a backup into a data folder. What was there is moved to `replaced/`, and only once the backup has been checked.

import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { chown, mkdir, mkdtemp, open, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import { causeOf } from '../data-folder.ts';
import { lockFolder } from '../lock.ts';
import { PRIVATE_FILE, PRIVATE_FOLDER } from '../permissions.ts';
import { MIGRATIONS, versionOf } from '../schema.ts';
import type { Sqlite } from '../sqlite.ts';
import { withDatabase } from './copy.ts';
import { writeWhole } from './scratch.ts';

export interface Restored {
  readonly rounds: number;
  /** Those that go on at the next start. */
  readonly matches: number;
  /** Where the folder's former data is, if it had any. */
  readonly replaced?: string;
}

const SQLITE = 'SQLite format 3\0';
const GZIP = '\x1f\x8b';
const NO_BACKUP = refused('bad_data', 'it is not a backup of Sala');

/** `file` may also be a bare database, such as the copy from before an upgrade. */
export async function restore(file: string, folder: string): Promise<Restored> {
  const handle = await open(file);
  const { buffer } = await handle.read({ buffer: Buffer.alloc(SQLITE.length) }).finally(() => handle.close());
  const start = buffer.toString('latin1');
  if (start !== SQLITE && !start.startsWith(GZIP)) throw NO_BACKUP;

  return withDatabase(':memory:', async (lock) => {
    await lockFolder(lock, folder);
    let restored: Restored = { rounds: 0, matches: 0 };
    await writeWhole(join(folder, 'sala.db'), async (draft) => {
      const unpacked =
        start === SQLITE
          ? copyBare(file, draft)
          : pipeline(createReadStream(file), createGunzip(), createWriteStream(draft));
      const { token: packed, ...counts } = await unpacked
        .then(() => withDatabase(draft, inspect))
        .catch(blame);
      // A bare database may have its token beside it. With none, the host's link stays as it is.
      const tokens = [...(start === SQLITE ? [dirname(file)] : []), folder].map((at) =>
        readFile(join(at, 'host-token'), 'utf8').catch(() => ''),
      );
      const token = packed ?? (await Promise.all(tokens)).find(Boolean);
      restored = { ...counts, replaced: await moveAside(folder) };
      if (token) await writeFile(join(folder, 'host-token'), token, { mode: PRIVATE_FILE });
    });
    await handOver(folder);
    return restored;
  });
}

/** With its log. Opening the original would change it, and it may be the only copy after a crash. */
async function copyBare(file: string, draft: string): Promise<void> {
  for (const ending of ['', '-wal']) {
    if (existsSync(file + ending))
      await pipeline(createReadStream(file + ending), createWriteStream(draft + ending));
  }
}

/** A full disk, for one, is not the backup's fault. */
function blame(error: unknown): never {
  const cause = causeOf(error);
  if (/not a database/.test(cause)) throw NO_BACKUP;
  const damaged = /^Z_/.test(`${Reflect.get(Object(error), 'code')}`) || /malformed/.test(cause);
  throw damaged && !(error instanceof RefusalError)
    ? refused('bad_data', `it is damaged or cut short (${cause})`)
    : error;
}

async function inspect(database: Sqlite): Promise<Restored & { token: string | undefined }> {
  if ((await versionOf(database, MIGRATIONS)) === 0) throw refused('bad_data', 'it holds nothing');
  const [check] = await database.query<{ integrity_check: string }>('PRAGMA integrity_check(1)');
  if (check?.integrity_check !== 'ok') throw refused('bad_data', 'it is damaged');
  await database.query('CREATE TABLE IF NOT EXISTS backup (host_token TEXT)');
  const [found] = await database.query<Restored & { token: string | undefined }>(
    `SELECT (SELECT count(result) FROM rounds) AS rounds, (SELECT count(*) FROM checkpoints) AS matches,
            (SELECT host_token FROM backup) AS token`,
  );
  await database.query('DROP TABLE backup');
  await database.query('PRAGMA wal_checkpoint(TRUNCATE)');
  return { rounds: found?.rounds ?? 0, matches: found?.matches ?? 0, token: found?.token };
}

async function moveAside(folder: string): Promise<string | undefined> {
  const present = (): string[] =>
    ['sala.db-wal', 'sala.db-shm', 'host-token', 'sala.db'].filter((name) => existsSync(join(folder, name)));
  if (present().length === 0) return undefined;
  // So that the database is whole without its log, wherever this is cut short. A damaged one is moved as it is.
  if (present().includes('sala.db-wal')) {
    await withDatabase(join(folder, 'sala.db'), (old) => old.query('PRAGMA wal_checkpoint(TRUNCATE)')).catch(
      () => undefined,
    );
  }
  await mkdir(join(folder, 'replaced'), { recursive: true, mode: PRIVATE_FOLDER });
  const aside = await mkdtemp(
    join(folder, 'replaced', `${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}-`),
  );
  for (const name of present()) await rename(join(folder, name), join(aside, name));
  return aside;
}

/** Root may restore for a service that runs as the folder's owner. */
async function handOver(folder: string): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = await stat(folder);
  for (const name of ['sala.db', 'sala.lock', 'host-token', 'replaced']) {
    if (existsSync(join(folder, name))) await chown(join(folder, name), uid, gid);
  }
}

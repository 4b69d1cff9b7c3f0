// A backup is a copy of the database, with the host's token in a table of its own. Gzip gives it a checksum.

import { open, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import { constants, createGzip } from 'node:zlib';
import { refused } from '#common/protocol/refusals.ts';
import { PRIVATE_FILE } from '../permissions.ts';
import { MIGRATIONS, versionOf } from '../schema.ts';
import { copyDatabase, withDatabase } from './copy.ts';
import { withScratch } from './scratch.ts';

/** The copy waits on the disk of `near`, under no name, until the stream has been read or destroyed. */
export async function openBackup(dataFolder: string, near: string): Promise<Readable> {
  const source = join(dataFolder, 'sala.db');
  // SQLite would make one.
  const { size } = await stat(source);
  if (size === 0) throw refused('bad_data', `${source} is empty`);
  return withScratch(near, async (scratch) => {
    const copy = join(scratch, 'sala.db');
    await writeFile(copy, '', { mode: PRIVATE_FILE });
    await copyDatabase(source, copy);
    const token = await readFile(join(dataFolder, 'host-token'), 'utf8').catch(() => null);
    await withDatabase(copy, async (database) => {
      await versionOf(database, MIGRATIONS);
      await database.write([
        // A backup that was unpacked by hand still has it.
        { sql: 'DROP TABLE IF EXISTS backup' },
        { sql: 'CREATE TABLE backup (host_token TEXT)' },
        { sql: 'INSERT INTO backup VALUES (?)', values: [token] },
      ]);
    });
    const bytes = (await open(copy)).createReadStream();
    // Whoever reads the result hears of a failure.
    return pipeline(bytes, createGzip({ level: constants.Z_BEST_SPEED }), () => undefined);
  });
}

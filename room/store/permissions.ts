// Keeps the data folder from the machine's other users: it holds chat, inbox names and the host's token.

import { chmod, mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const PRIVATE_FOLDER = 0o700;
export const PRIVATE_FILE = 0o600;

const OWN_NAME =
  /^(sala\.(db(-wal|-shm|-journal)?|lock)|host-token|running\.json|set-aside|replaced|before-upgrade\.db|\.sala-\d+-\w+)$/;
/** What a file manager leaves in any folder that it has shown. */
const LITTER = /^(\.DS_Store|\.directory)$/;

/** SQLite would make its files readable by all. It gives `-wal` and `-shm` the mode of the database. */
export async function createPrivately(folder: string, name: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
  // Only if it is missing: closing a file that SQLite has open would lift this process's locks on it.
  await writeFile(join(folder, name), '', { flag: 'wx', mode: PRIVATE_FILE }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    },
  );
}

/** Closes Sala's own files to others, and the folder too unless it holds anything else, as with `--data .` */
export async function makePrivate(folder: string): Promise<void> {
  const names = await namesIn(folder);
  const own = names.filter((name) => OWN_NAME.test(name));
  const copies = (await namesIn(join(folder, 'set-aside'))).map((name) => join('set-aside', name));
  for (const name of [...own, ...copies]) await closeToOthers(join(folder, name));
  if (own.length > 0 && names.every((name) => OWN_NAME.test(name) || LITTER.test(name))) {
    await closeToOthers(folder);
  }
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}

async function closeToOthers(path: string): Promise<void> {
  try {
    const { mode } = await stat(path);
    if (mode & 0o077) await chmod(path, mode & 0o700);
  } catch {
    // A memory stick has no modes, and a container's volume may have another owner. Both can be used.
  }
}

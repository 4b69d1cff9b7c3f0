// Files that are not yet whole. They hold pupils' data, so none may be left lying about.

import { rmSync } from 'node:fs';
import { mkdtemp, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PRIVATE_FILE } from '../permissions.ts';

/** With the id of the process that made it. */
const SCRATCH = /^\.sala-(\d+)-\w{6}$/;

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

/** A private folder in `parent`, for as long as the work lasts. Any that a killed process left there is deleted. */
export async function withScratch<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  for (const name of await readdir(parent)) {
    const pid = SCRATCH.exec(name)?.[1];
    // It may be another user's.
    if (pid && !isAlive(Number(pid)))
      await rm(join(parent, name), { recursive: true }).catch(() => undefined);
  }
  const folder = await mkdtemp(join(parent, `.sala-${process.pid}-`));
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  process.on('exit', discard);
  try {
    return await work(folder);
  } finally {
    process.off('exit', discard);
    await rm(folder, { recursive: true });
  }
}

/** Has `write` fill an empty, private file, which takes its name only once it is whole and on the disk. */
export function writeWhole(file: string, write: (draft: string) => Promise<unknown>): Promise<void> {
  return withScratch(dirname(file), async (scratch) => {
    const draft = join(scratch, 'draft');
    await writeFile(draft, '', { mode: PRIVATE_FILE });
    await write(draft);
    const handle = await open(draft, 'r+');
    await handle.sync().finally(() => handle.close());
    await rename(draft, file);
  });
}

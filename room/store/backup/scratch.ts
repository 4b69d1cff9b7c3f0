// Files that are not yet whole. They hold pupils' data, so none may be left lying about.

import { mkdtempSync, rmSync } from 'node:fs';
import { open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PRIVATE_FILE } from '../permissions.ts';

/** With the id of the process that made it. */
const SCRATCH = /^\.sala-(\d+)-\w{6}$/;
const inUse = new Set<string>();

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
    const pid = Number(SCRATCH.exec(name)?.[1]);
    // In a container, each start has the same id.
    const stale = pid === process.pid ? !inUse.has(join(parent, name)) : pid > 0 && !isAlive(pid);
    // It may be another user's.
    if (stale) await rm(join(parent, name), { recursive: true }).catch(() => undefined);
  }
  const folder = mkdtempSync(join(parent, `.sala-${process.pid}-`));
  inUse.add(folder);
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  process.on('exit', discard);
  try {
    return await work(folder);
  } finally {
    process.off('exit', discard);
    await rm(folder, { recursive: true });
    inUse.delete(folder);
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

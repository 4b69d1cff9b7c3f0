// What `sala link` needs to know of a running Sala. That may be a service with flags of its own, so it leaves
// what the links are made of in its data folder.

import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { refused } from '#common/protocol/refusals.ts';
import { isAlive } from '#room/store/backup/scratch.ts';
import { causeOf } from '#room/store/data-folder.ts';

const RUNNING_FILE = 'running.json';

/** Not the links themselves, since the machine's addresses may change while Sala runs. */
const runningSchema = z.object({
  pid: z.int().positive(),
  host: z.string().optional(),
  port: z.int(),
  secure: z.boolean(),
  publicUrl: z.string().optional(),
  password: z.string().optional(),
  hostToken: z.string(),
});
type Running = z.output<typeof runningSchema>;

export async function saveRunning(dataFolder: string, running: Running): Promise<void> {
  // A file that is written over would keep its mode.
  await rm(join(dataFolder, RUNNING_FILE), { force: true });
  await writeFile(join(dataFolder, RUNNING_FILE), JSON.stringify(running), { mode: 0o600, flag: 'wx' });
}

/** Never rejects: `sala link` knows a file that is left behind by its process id. */
export async function forgetRunning(dataFolder: string): Promise<void> {
  await rm(join(dataFolder, RUNNING_FILE), { force: true }).catch(() => undefined);
}

/** Rejects with a `RefusalError` unless a Sala is running there. */
export async function readRunning(folder: string): Promise<Running> {
  const none = `no Sala is running with the data folder ${folder}`;
  let running: Running;
  try {
    running = runningSchema.parse(JSON.parse(await readFile(join(folder, RUNNING_FILE), 'utf8')));
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : undefined;
    if (code === 'ENOENT') throw refused('offline', `${none}. Start one, or name its folder with --data.`);
    if (code === 'EACCES')
      throw refused('offline', `this user may not read ${folder}. Run this as Sala's user.`);
    // What JSON.parse says would quote the file.
    const cause = code === undefined ? 'it is damaged' : causeOf(error);
    throw refused(
      'offline',
      `${join(folder, RUNNING_FILE)} cannot be read: ${cause}. Restart Sala to write it again.`,
    );
  }
  if (!isAlive(running.pid))
    throw refused('offline', `${none}. The last one was killed, or the machine went down.`);
  return running;
}

// What `sala link` needs to know of a running Sala. That may be a service with flags of its own, so it leaves
// what the links are made of in its data folder.

import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';

export const RUNNING_FILE = 'running.json';

/** Not the links themselves, since the machine's addresses may change while Sala runs. */
export const runningSchema = z.object({
  pid: z.int().positive(),
  host: z.string().optional(),
  port: z.int(),
  secure: z.boolean(),
  publicUrl: z.string().optional(),
  password: z.string().optional(),
  hostToken: z.string(),
});
export type Running = z.output<typeof runningSchema>;

export async function saveRunning(dataFolder: string, running: Running): Promise<void> {
  // A file that is written over would keep its mode.
  await rm(join(dataFolder, RUNNING_FILE), { force: true });
  await writeFile(join(dataFolder, RUNNING_FILE), JSON.stringify(running), { mode: 0o600, flag: 'wx' });
}

/** Never rejects: `sala link` knows a file that is left behind by its process id. */
export async function forgetRunning(dataFolder: string): Promise<void> {
  await rm(join(dataFolder, RUNNING_FILE), { force: true }).catch(() => undefined);
}

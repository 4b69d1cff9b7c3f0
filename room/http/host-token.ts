// The secret in the host's link, `#/host/TOKEN`. It is kept in the data folder, so that an open tab
// outlasts a restart. Deleting the file makes a new one at the next start.

import { randomBytes } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { causeOf } from '../store/data-folder.ts';

const TOKEN = /^[\w-]{22,128}$/;

/** Never rejects. Where the disk refuses, the token lasts for this run. */
export async function hostToken(dataFolder: string, log: Logger): Promise<string> {
  const file = join(dataFolder, 'host-token');
  const kept = (await readFile(file, 'utf8').catch(() => '')).trim();
  if (TOKEN.test(kept)) return kept;

  const token = randomBytes(18).toString('base64url');
  // A file that is written over would keep its mode.
  await rm(file, { force: true })
    .then(() => writeFile(file, `${token}\n`, { mode: 0o600 }))
    .catch((error: unknown) =>
      log.warn(`The host's link could not be saved, and will change at the next start: ${causeOf(error)}.`),
    );
  return token;
}

/** `page` ends with a slash. A browser sends no fragment, so the token stays out of proxies' logs. */
export function hostLink(page: string, token: string): string {
  return `${page}#/host/${token}`;
}

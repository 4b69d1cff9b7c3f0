// What a test needs in order to start a real server: where its program is, and a port for it.

import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { closeServer, listen } from '#room/http/listen.ts';

/** Servers are often installed outside an ordinary user's PATH. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/local/sbin'];
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(existsSync);
}

export async function freePort(): Promise<number> {
  const probe = createServer();
  const port = await listen(probe, { listener: 'page', host: '127.0.0.1', port: 0 });
  await closeServer(probe);
  return port;
}

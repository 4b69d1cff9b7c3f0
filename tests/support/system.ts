// What a test needs in order to start a real server: where its program is, and a port for it.

import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { closeServer, listen } from '#room/http/listen.ts';

const PORT_TRIES = 20;

/** Servers are often installed outside an ordinary user's PATH. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/local/sbin'];
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(existsSync);
}

/** Below what any system hands out for port 0, so that no other test is given it while its server is down. */
export async function freePort(): Promise<number> {
  for (let tries = 1; ; tries++) {
    const probe = createServer();
    try {
      const port = await listen(probe, {
        flag: '--port',
        host: '127.0.0.1',
        port: randomInt(12_000, 32_000),
      });
      await closeServer(probe);
      return port;
    } catch (error) {
      if (tries === PORT_TRIES) throw error;
    }
  }
}

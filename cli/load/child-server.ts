// A Sala for `sala load` alone, in a process of its own, so that its CPU is not the players'. It stops when
// the channel to its parent closes, so not even a parent that is killed leaves it or its data behind.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game } from '#common/game/contract.ts';
import { refused } from '#common/protocol/refusals.ts';
import { createLog } from '../log.ts';
import { startSala } from '../serve/server.ts';
import { onStop } from '../signals.ts';
import { MAX_PLAYERS } from './flags.ts';

/** The hidden command that runs `serveParent`. */
export const CHILD_COMMAND = 'load-server';
const HOST = '127.0.0.1';
const STOP_WITHIN_MS = 5000;

interface Started {
  readonly port: number;
  readonly dataFolder: string;
}

export interface OwnSala {
  readonly url: URL;
  stop(): Promise<void>;
}

/** `program` is the file of the `sala` command. */
export async function startOwnSala(program: string): Promise<OwnSala> {
  const child = fork(program, [CHILD_COMMAND], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const exited = once(child, 'exit').then(() => []);
  const [started]: Started[] = await Promise.race([once(child, 'message'), exited]);
  if (!started) throw refused('offline', 'A Sala to put under load could not be started.');
  return {
    url: new URL(`http://${HOST}:${started.port}/`),
    async stop(): Promise<void> {
      const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_WITHIN_MS);
      if (child.connected) child.disconnect();
      await exited;
      clearTimeout(deadline);
      await rm(started.dataFolder, { recursive: true, force: true });
    },
  };
}

/** The child's side. It is Sala as shipped, but for limits that would end the ramp before the CPU does. */
export async function serveParent(games: readonly Game[]): Promise<void> {
  if (!process.connected) return;
  const orphaned = once(process, 'disconnect');
  // Ctrl+C reaches both processes, and the parent has a report to finish.
  onStop(() => undefined);
  const dataFolder = await mkdtemp(join(tmpdir(), 'sala-load-'));
  process.on('exit', () => rmSync(dataFolder, { recursive: true, force: true }));
  const sala = await startSala({
    games,
    host: HOST,
    port: 0,
    mqttPort: 0,
    dataFolder,
    maxConnections: MAX_PLAYERS,
    maxMatches: MAX_PLAYERS,
    log: createLog(console.error, { logLevel: 'error' }),
  });
  if (process.connected) process.send?.({ port: sala.port, dataFolder } satisfies Started);
  await orphaned;
  await sala.close();
  process.exit(0);
}

// Puts a whole server together: the broker, the room, the maps and the two listeners.

import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Logger } from 'pino';
import { startBroker } from '#broker/broker.ts';
import type { Game } from '#common/game/contract.ts';
import { games as shippedGames } from '#common/games/index.ts';
import { reachableHosts } from './http/links.ts';
import { closeServer, listen } from './http/listen.ts';
import { createHttpServer } from './http/server.ts';
import { BUILT_PAGE, SHIPPED_MAPS, VERSION } from './installation.ts';
import { loadMapLibrary } from './maps/library.ts';
import { startRoom } from './room.ts';
import { openStore } from './store/store.ts';

export const DEFAULT_REPLAY_BUDGET = 500;

export interface SalaOptions {
  /** Every interface when left out. */
  readonly host?: string;
  /** For either port, 0 takes any that is free. */
  readonly port: number;
  readonly mqttPort: number;
  /** Tried in turn if `mqttPort` is taken. */
  readonly mqttFallbacks?: readonly number[];
  /** It is made if it is missing. */
  readonly dataFolder: string;
  /** On unless this is false. */
  readonly chat?: boolean;
  /** Megabytes of replays to keep. */
  readonly replayBudget?: number;
  /** The shipped games when left out. */
  readonly games?: readonly Game[];
  /** Maps to offer beside the shipped ones. */
  readonly mapsFolder?: string;
  /** Given out in place of this machine's addresses. It ends with a slash. */
  readonly publicUrl?: string;
  readonly pageFolder?: string;
  readonly log: Logger;
}

export interface Sala {
  readonly port: number;
  readonly mqttPort: number;
  /** Where others can open the page, best first. */
  readonly links: readonly string[];
  /** Tells the players, then closes every connection and port. It may be called again. */
  close(): Promise<void>;
}

/** Rejects with a `ListenError` or a `StoreError`, and leaves nothing running, if it cannot start. */
export async function startSala(options: SalaOptions): Promise<Sala> {
  const {
    host,
    games = shippedGames,
    mapsFolder,
    publicUrl,
    pageFolder = BUILT_PAGE,
    chat = true,
    log,
  } = options;
  const folders = mapsFolder === undefined ? [SHIPPED_MAPS] : [SHIPPED_MAPS, mapsFolder];
  const { library: maps, problems } = await loadMapLibrary(games, folders);
  for (const problem of problems) log.warn(problem);

  const ports = { port: 0, mqttPort: 0 };
  // Asked afresh each time, since a laptop may change networks while it serves.
  const links = (): string[] =>
    publicUrl
      ? [publicUrl]
      : reachableHosts(host, networkInterfaces()).map((at) => `http://${at}:${ports.port}/`);

  const store = await openStore(options.dataFolder, log);
  const replayBudget = 1e6 * (options.replayBudget ?? DEFAULT_REPLAY_BUDGET);
  const broker = await startBroker(log);
  const room = await startRoom({ bus: broker.bus, games, maps, store, chat, replayBudget, log });
  const tcp = createServer(broker.acceptSocket);
  const http = createHttpServer({
    api: {
      games,
      maps,
      store,
      serverInfo: () => ({ version: VERSION, links: links(), mqttPort: ports.mqttPort }),
    },
    broker,
    pageFolder,
    log,
  });

  async function shutDown(): Promise<void> {
    const closed = Promise.all([closeServer(tcp), closeServer(http)]);
    await room.close();
    await broker.close();
    http.closeAllConnections();
    await Promise.all([closed, store.data.close()]);
  }

  try {
    // The page's port opens last, so that an answer from /healthz means that everything is up.
    const fallbacks = options.mqttFallbacks?.filter((port) => port === 0 || port !== options.port);
    ports.mqttPort = await listen(tcp, { listener: 'mqtt', host, port: options.mqttPort, fallbacks });
    ports.port = await listen(http, { listener: 'page', host, port: options.port });
  } catch (error) {
    await shutDown();
    throw error;
  }
  for (const server of [tcp, http]) {
    server.on('error', (error) => log.error(`A connection could not be accepted: ${error.message}`));
  }

  let closing: Promise<void> | undefined;
  return { ...ports, links: links(), close: () => (closing ??= shutDown()) };
}

// Puts a whole server together: a broker, the room, the maps and the page's listener.

import { X509Certificate } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import type { Logger } from 'pino';
import { FairQueue } from '#broker/fair-queue.ts';
import { MAX_CONNECTIONS } from '#broker/limits.ts';
import type { BrokerLink } from '#broker/link.ts';
import type { FrontSettings } from '#broker/outside/address.ts';
import { startOutside } from '#broker/outside/front.ts';
import { relayed } from '#broker/outside/relay.ts';
import { sparingly } from '#broker/warnings.ts';
import type { Game } from '#common/game/contract.ts';
import { games as shippedGames } from '#common/games/index.ts';
import type { ServerInfo } from '#common/protocol/api.ts';
import { withPassword } from '#common/protocol/password.ts';
import type { RefusalError } from '#common/protocol/refusals.ts';
import { stampOf } from '#room/built-games.ts';
import { Health } from '#room/health.ts';
import { hostCheck, machineNames } from '#room/http/allowed-hosts.ts';
import { fairRequests } from '#room/http/fair-requests.ts';
import { hostRoutes } from '#room/http/host-routes.ts';
import { hostLink, hostToken } from '#room/http/host-token.ts';
import { pageLinks } from '#room/http/links.ts';
import { closeServer, listen } from '#room/http/listen.ts';
import { createWebListener, renewTls, type TlsFiles, trackSockets } from '#room/http/listeners.ts';
import { Metrics } from '#room/http/metrics/metrics.ts';
import { brokerSeries } from '#room/http/metrics/series.ts';
import { buildOf } from '#room/http/page.ts';
import { PasswordGuard } from '#room/http/password-guard.ts';
import { publishingRoutes } from '#room/http/publishing.ts';
import { requestHandler } from '#room/http/router.ts';
import { BUILT_PAGE, SHIPPED_MAPS, VERSION } from '#room/installation.ts';
import { EventLog } from '#room/lobby/event-log.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { PUBLISH_LIMITS, type PublishLimits } from '#room/maps/publishing/limits.ts';
import { Publisher } from '#room/maps/publishing/publisher.ts';
import { type Meter, processMeter } from '#room/match/load/meter.ts';
import { pruneAtStart } from '#room/store/replay-budget.ts';
import { openStore } from '#room/store/store.ts';
import { startEmbedded } from './embedded-broker.ts';
import { startRoom } from './room-service.ts';

export const DEFAULT_REPLAY_BUDGET = 500;

export interface SalaOptions {
  /** Every interface when left out. */
  readonly host?: string;
  /** For either port, 0 takes any that is free. */
  readonly port: number;
  readonly mqttPort: number;
  /** Tried in turn if `mqttPort` is taken. */
  readonly mqttFallbacks?: readonly number[];
  /** A broker to run on. No MQTT port is then opened, unless it is relayed. */
  readonly outside?: FrontSettings;
  /** It is made if it is missing. */
  readonly dataFolder: string;
  /** On unless this is false. */
  readonly chat?: boolean;
  /** The shipped games when left out. */
  readonly games?: readonly Game[];
  /** Whether players may publish maps. On unless this is false. */
  readonly publish?: boolean;
  readonly publishLimits?: PublishLimits;
  /** Megabytes of replays to keep. */
  readonly replayBudget?: number;
  /** Builds the AsyncAPI document at the start, where its first request would hold up ticks. */
  readonly eager?: boolean;
  /** For how long chat, rounds and absent persons are kept. For good when left out. */
  readonly keepDays?: number;
  /** Maps to offer beside the shipped ones. */
  readonly mapsFolder?: string;
  /** Given out in place of this machine's addresses. It ends with a slash. */
  readonly publicUrl?: string;
  /** Anyone may enter when it is left out. */
  readonly password?: string;
  /** Further names under which it answers. */
  readonly allowedHosts?: readonly string[];
  /** Other sites whose pages may connect, as browsers write an origin, or `*`. */
  readonly allowedOrigins?: readonly string[];
  /** For both ports. */
  readonly tls?: TlsFiles;
  readonly maxConnections?: number;
  readonly maxMatches?: number;
  readonly ladderTables?: number;
  /** What the load guard measures with. This process's own time and heap when left out. */
  readonly meter?: Meter;
  /** The one that is kept in the data folder when left out. */
  readonly hostToken?: string;
  readonly pageFolder?: string;
  readonly log: Logger;
}

export interface Sala extends Pick<ServerInfo, 'mqttPort' | 'broker'> {
  readonly port: number;
  /** Settles only if it cannot go on with its outside broker. It must then be closed. */
  readonly failed: Promise<RefusalError>;
  /** Whether players can join. They cannot while an outside broker is away. */
  isOpen(): boolean;
  /** Where others can open the page, best first. Each carries the password. */
  readonly links: readonly string[];
  /** Opens the host's screen, so it is not for players. */
  readonly hostLink: string;
  readonly hostToken: string;
  /** For connections from now on, on both ports. */
  renewTls(files: TlsFiles): void;
  /** Tells the players, then closes every connection and port. It may be called again. */
  close(): Promise<void>;
}

/** Rejects with a `RefusalError` if it cannot start, and leaves nothing running. */
export async function startSala(options: SalaOptions): Promise<Sala> {
  const { host, mapsFolder, publicUrl, password, tls, maxMatches, log } = options;
  const {
    games = shippedGames,
    pageFolder = BUILT_PAGE,
    chat = true,
    maxConnections = MAX_CONNECTIONS,
  } = options;
  const { allowedHosts = [], allowedOrigins = [] } = options;
  const folders = mapsFolder === undefined ? [SHIPPED_MAPS] : [SHIPPED_MAPS, mapsFolder];
  const { library: maps, problems } = await loadMapLibrary(games, folders);
  for (const problem of problems) log.warn(problem);

  let port = 0;
  // Asked afresh each time, since a laptop may change networks while it serves.
  const links = (): string[] => pageLinks({ host, port, secure: tls !== undefined, publicUrl });

  const store = await openStore(options.dataFolder, log);
  const replayBudget = 1e6 * (options.replayBudget ?? DEFAULT_REPLAY_BUDGET);
  await pruneAtStart(store.data, replayBudget, log);
  const { publish = true, publishLimits: limits = PUBLISH_LIMITS } = options;
  const publisher = new Publisher(
    { games, library: maps, store: store.maps, people: store.people, limits, log },
    store.data.trouble === undefined ? await store.maps.all() : [],
  );
  const warn = sparingly(log);
  const events = new EventLog(log);
  const passwordGuard = new PasswordGuard(password, warn);
  const ownNames = [host, publicUrl && new URL(publicUrl).hostname].filter((name) => name !== undefined);
  const names = [...machineNames(), ...ownNames, ...allowedHosts];
  const checkHost = hostCheck({ names, certificate: tls?.cert, warn });
  const origins = publicUrl ? [new URL(publicUrl).origin, ...allowedOrigins] : allowedOrigins;
  const fallbacks = options.mqttFallbacks?.filter((other) => other === 0 || other !== options.port);
  const queue = new FairQueue();
  const guards = { maxConnections, origins, checkHost, passwordGuard, queue, warn };
  const embedded = { host, port: options.mqttPort, fallbacks, tls, log, events, ...guards };
  async function startBrokerLink(): Promise<BrokerLink> {
    if (!options.outside) return startEmbedded(embedded);
    const securePage = links()[0]?.startsWith('https:') === true;
    const front = await startOutside(options.outside, { password, securePage, log });
    return options.outside.relay ? relayed(front, await startEmbedded(embedded)) : front;
  }
  const broker = await startBrokerLink().catch(async (error: unknown) => {
    await store.data.close();
    throw error;
  });
  const { bus, outside } = broker;
  const isOpen = (): boolean => outside?.connected ?? true;
  const metrics = new Metrics(games, brokerSeries(broker));
  const meter = options.meter ?? processMeter();
  const parts = {
    bus,
    games,
    maps,
    store,
    chat,
    replayBudget,
    maxMatches,
    ladderTables: options.ladderTables,
    keepDays: options.keepDays,
    meter,
    log,
  };
  const {
    room,
    clock,
    close: closeRoom,
  } = await startRoom(parts, outside, (rate, ms) => metrics.noteBeat(rate, ms));
  events.follow(room);
  let certificate = tls && new X509Certificate(tls.cert);
  const health = new Health(
    clock,
    {
      freeBytes: () => statfs(options.dataFolder).then(({ bavail, bsize }) => bavail * bsize),
      isSaving: () => store.data.trouble === undefined,
      isPlaying: () => room.matches.all.some(({ listing }) => listing.phase === 'playing' && !listing.paused),
      certificateExpiry: () => certificate && Date.parse(certificate.validTo),
    },
    log,
  );
  const token = options.hostToken ?? (await hostToken(options.dataFolder, log));
  const serverInfo = (): ServerInfo => ({
    version: VERSION,
    build: buildOf(pageFolder)?.concat(stampOf(games)),
    links: links(),
    ...broker.address(),
    publish,
    locked: Boolean(password),
    tls: tls !== undefined,
  });
  const routes = requestHandler({
    games,
    maps,
    store,
    cups: room.cups,
    serverInfo,
    publishing: publishingRoutes(publisher, store, publish, limits),
    host: hostRoutes({ token, room, publisher, store, health, events }),
    metrics: () => metrics.text(room.figures()),
    isOpen,
    passwordGuard,
    checkHost,
    allowedOrigins,
    pageFolder,
    eager: options.eager,
    log,
    events,
  });
  const http = createWebListener(tls, maxConnections).on('request', fairRequests(queue, routes));
  const endSockets = trackSockets(http);

  async function shutDown(): Promise<void> {
    const closed = closeServer(http);
    await closeRoom();
    await broker.close();
    endSockets();
    passwordGuard.close();
    metrics.close();
    await Promise.all([closed, store.data.close()]);
  }

  try {
    // The page's port opens last, so that an answer from /healthz means that everything is up.
    await broker.open(http);
    port = await listen(http, { flag: '--port', host, port: options.port });
  } catch (error) {
    await shutDown();
    throw error;
  }
  http.on('error', (error) => log.error(`A connection could not be accepted: ${error.message}`));

  let closing: Promise<void> | undefined;
  return {
    port,
    ...broker.address(),
    failed: broker.failed,
    isOpen,
    links: links().map((link) => withPassword(link, password)),
    hostLink: withPassword(hostLink(links()[0] ?? '', token), password),
    hostToken: token,
    renewTls(files) {
      certificate = new X509Certificate(files.cert);
      for (const server of [http, broker.listener ?? []].flat()) renewTls(server, files);
    },
    close: () => (closing ??= shutDown()),
  };
}

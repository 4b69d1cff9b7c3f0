// Every route of the one HTTP port, in the order in which they are tried.

import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Handler, Hono } from 'hono';
import type { Logger } from 'pino';
import type { Game } from '#common/game/contract.ts';
import type { ServerInfo } from '#common/protocol/api.ts';
import { BROKER_META, type PageBroker } from '#common/protocol/broker-info.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import { builtGames, stampOf } from '../built-games.ts';
import type { Cups } from '../lobby/cups/cups.ts';
import type { EventLog } from '../lobby/event-log.ts';
import type { MapLibrary } from '../maps/library.ts';
import type { Store } from '../store/store.ts';
import type { HostCheck } from './allowed-hosts.ts';
import { lazyDocument } from './asyncapi/document.ts';
import { serversFor } from './asyncapi/servers.ts';
import { catalogueRoutes } from './catalogue.ts';
import { folderOf, gameFileRoutes, gamesTag } from './game-files.ts';
import { historyRoutes } from './history.ts';
import { METRICS_TYPE } from './metrics/metrics.ts';
import { metaTag, servePage } from './page.ts';
import { requirePassword } from './password.ts';
import type { PasswordGuard } from './password-guard.ts';
import { type Env, sendRefusal } from './respond.ts';
import { securityHeaders } from './security-headers.ts';

interface HttpOptions {
  readonly games: readonly Game[];
  readonly maps: MapLibrary;
  readonly store: Store;
  readonly cups: Pick<Cups, 'json'>;
  readonly publishing: Hono;
  readonly host: Hono<Env>;
  readonly serverInfo: () => ServerInfo;
  readonly metrics: () => Promise<string>;
  /** Whether players can join. */
  readonly isOpen: () => boolean;
  readonly passwordGuard: PasswordGuard;
  readonly checkHost: HostCheck;
  readonly allowedOrigins: readonly string[];
  readonly pageFolder: string;
  readonly eager?: boolean;
  readonly log: Logger;
  readonly events: EventLog;
}

export function requestHandler(options: HttpOptions): RequestListener {
  const headers = securityHeaders(options.allowedOrigins, options.serverInfo().broker?.webSocketUrl);
  // The name stands in for a request with no Host, such as a health check over HTTP/1.0.
  const route = getRequestListener(createRouter(options).fetch, { hostname: 'localhost' });
  return (request, response) => {
    response.setHeaders(headers).setHeader('Cache-Control', 'no-store');
    const wrongHost = options.checkHost(request.headers);
    if (wrongHost)
      response.writeHead(403, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${wrongHost}\n`);
    else void route(request, response);
  };
}

function createRouter(options: HttpOptions): Hono<Env> {
  const { games, maps, store, serverInfo, log } = options;
  const { broker, locked } = serverInfo();
  const built = builtGames(games);
  const tags = [
    ...(broker
      ? [
          metaTag(BROKER_META, {
            webSocketUrl: broker.webSocketUrl,
            prefix: broker.prefix,
            locked,
          } satisfies PageBroker),
        ]
      : []),
    ...(built.length > 0 ? [gamesTag({ folders: built.map(folderOf) })] : []),
  ];
  const password = requirePassword(options.passwordGuard);
  const document = lazyDocument(games, maps);
  // If it fails, so will the route, which reports it.
  if (options.eager)
    Promise.resolve({})
      .then(document)
      .catch(() => undefined);
  const asyncApi: Handler<Env> = (context) =>
    context.json(document(serversFor(context.env.incoming.headers, serverInfo())));

  return (
    new Hono<Env>({ strict: false })
      // Before the password, since these ask for the host's token instead.
      .route('/api/host', options.host)
      .use('/api/*', password)
      .route('/api/published', options.publishing)
      .route('/api', catalogueRoutes(games, maps))
      .route('/api', historyRoutes(games, store, options.cups))
      .get('/api/server', (context) => context.json(serverInfo()))
      .get('/api/asyncapi.json', asyncApi)
      .get('/api/*', () => {
        throw refused(
          'no_such_route',
          'There is no such route. Try api/server, api/games, api/maps, api/results or api/asyncapi.json.',
        );
      })
      .get('/asyncapi.json', password, asyncApi)
      .get('/metrics', password, async (context) =>
        context.body(await options.metrics(), 200, { 'Content-Type': METRICS_TYPE }),
      )
      .get('/healthz', (context) => {
        if (!options.isOpen()) return context.text('waiting for the broker\n', 503);
        if (store.data.trouble === undefined) return context.text('ok\n');
        // Players can still join, so it is still 200. The cause may name a path, and stays in the host's log.
        return context.text('warning: the store is unavailable, and nothing is being saved\n');
      })
      .get('/mqtt', (context) => {
        if (broker) return context.notFound();
        return context.text('This is MQTT over WebSocket. Connect with ws://.\n', 426, {
          Upgrade: 'websocket',
        });
      })
      .route(
        '/games',
        gameFileRoutes(() => built),
      )
      .get('*', servePage(options.pageFolder, { tags, stamp: stampOf(games) }))
      .all('*', (context) => context.text('Only GET and HEAD work here.\n', 405, { Allow: 'GET, HEAD' }))
      .notFound((context) => context.text('There is nothing at this address.\n', 404))
      .onError((error, context) => {
        if (error instanceof RefusalError) {
          // The route's pattern, since an address may hold anything.
          options.events.refusal({
            code: error.code,
            route: `${context.req.method} ${context.req.routePath}`,
          });
          return sendRefusal(context, error);
        }
        const { incoming, outgoing } = context.env;
        // The client broke off its upload, and hears no answer.
        if (incoming.errored) return context.body(null, 400);
        if (store.data.trouble === undefined)
          log.error({ err: error }, 'A web request could not be answered.');
        if (outgoing.headersSent) return RESPONSE_ALREADY_SENT;
        if (store.data.trouble === undefined)
          return context.text("Something went wrong. The server's log has the cause.\n", 500);
        return sendRefusal(context, refused('store_unavailable', 'The data folder cannot be used just now.'));
      })
  );
}

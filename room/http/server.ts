// The routes of the one HTTP port: the page, the API, health and metrics, and which of them need the password.

import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { HostCheck } from './allowed-hosts.ts';
import { type ApiSources, answerApi } from './api.ts';
import { lazyDocument } from './asyncapi/document.ts';
import { serversFor } from './asyncapi/servers.ts';
import { historyRoutes } from './history.ts';
import type { ConsoleRoutes } from './host-routes.ts';
import { METRICS_TYPE } from './metrics/metrics.ts';
import { servePage } from './page.ts';
import { refuseStranger } from './password.ts';
import type { PasswordGuard } from './password-guard.ts';
import type { PublishingRoutes } from './publishing.ts';
import { securityHeaders } from './security-headers.ts';
import { send, sendAnswer, sendText } from './send.ts';
import { isAt, parseTarget, type Target } from './target.ts';

interface HttpOptions {
  readonly api: ApiSources;
  readonly publishing: PublishingRoutes;
  readonly host: ConsoleRoutes;
  readonly metrics: () => Promise<string>;
  /** Whether players can join. */
  readonly isOpen: () => boolean;
  readonly passwordGuard: PasswordGuard;
  readonly checkHost: HostCheck;
  readonly allowedOrigins: readonly string[];
  readonly pageFolder: string;
  readonly log: Logger;
}

/** First segments behind the password. */
const CLOSED = new Set<string | undefined>(['api', 'asyncapi.json', 'metrics']);

export function requestHandler(options: HttpOptions): RequestListener {
  const { api, publishing, host, passwordGuard, log } = options;
  const { broker, locked } = api.serverInfo();
  const pageBroker = broker && { webSocketUrl: broker.webSocketUrl, prefix: broker.prefix, locked };
  const page = servePage(options.pageFolder, pageBroker);
  const history = historyRoutes(api);
  const reference = lazyDocument(api.games, api.maps);
  const headers = securityHeaders(options.allowedOrigins, broker?.webSocketUrl);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const wrongHost = options.checkHost(request.headers);
    if (wrongHost) return sendText(response, 403, wrongHost);
    const target = parseTarget(request);
    if (!target) return sendText(response, 400, 'The address is malformed.');
    const [first, second, ...rest] = target.path;
    // These ask for the host's token instead.
    if (first === 'api' && second === 'host') return sendAnswer(response, await host(request, rest));

    const refusal = CLOSED.has(first) ? await refuseStranger(passwordGuard, request) : undefined;
    if (refusal) {
      await sendAnswer(response, refusal);
    } else if (first === 'api' && second === 'published') {
      await sendAnswer(response, await publishing(request, rest));
    } else if (request.method === 'GET' || request.method === 'HEAD') {
      await read(request, response, target);
    } else {
      sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Only GET and HEAD work here.');
    }
  }

  async function read(request: IncomingMessage, response: ServerResponse, target: Target): Promise<void> {
    if (isAt(target, 'api', 'asyncapi.json') || isAt(target, 'asyncapi.json')) {
      await sendAnswer(response, {
        status: 200,
        body: reference(serversFor(request.headers, api.serverInfo())),
      });
    } else if (target.path[0] === 'api') {
      const path = target.path.slice(1);
      await sendAnswer(
        response,
        (await history(response, path, target.query)) ?? answerApi(api, path, target.query),
      );
    } else if (isAt(target, 'healthz') && !options.isOpen()) {
      sendText(response, 503, 'waiting for the broker');
    } else if (isAt(target, 'healthz')) {
      const { trouble } = api.store.data;
      // Players can still join, so it is still 200. The cause may name a path, and stays in the host's log.
      sendText(
        response,
        200,
        trouble === undefined ? 'ok' : 'warning: the store is unavailable, and nothing is being saved',
      );
    } else if (isAt(target, 'metrics')) {
      send(response, 200, METRICS_TYPE, await options.metrics());
    } else if (isAt(target, 'mqtt') && !broker) {
      sendText(
        response.setHeader('Upgrade', 'websocket'),
        426,
        'This is MQTT over WebSocket. Connect with ws://.',
      );
    } else {
      page(request, response, target.path, () =>
        sendText(response, 404, 'There is nothing at this address.'),
      );
    }
  }

  return (request, response) => {
    response.setHeaders(headers);
    route(request, response).catch((error: unknown) => {
      log.error({ err: error }, 'A web request could not be answered.');
      if (response.headersSent) response.destroy();
      else sendText(response, 500, "Something went wrong. The server's log has the cause.");
    });
  };
}

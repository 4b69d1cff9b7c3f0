// The one HTTP port: the page, the API, the health check and the door to MQTT over WebSocket.

import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { Broker } from '#broker/broker.ts';
import { type ApiAnswer, type ApiSources, answerApi } from './api.ts';
import { answerHistory } from './history.ts';
import { servePage } from './page.ts';
import type { PublishingRoutes } from './publishing.ts';

interface HttpOptions {
  readonly api: ApiSources;
  readonly publishing: PublishingRoutes;
  readonly broker: Broker;
  readonly pageFolder: string;
  readonly log: Logger;
}

interface Target {
  /** Decoded segments: none of them for `/`. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

export function createHttpServer({ api, publishing, broker, pageFolder, log }: HttpOptions): Server {
  const page = servePage(pageFolder);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const target = parseTarget(request);
    if (!target) {
      sendText(response, 400, 'The address is malformed.');
    } else if (target.path[0] === 'api' && target.path[1] === 'published') {
      sendAnswer(response, await publishing(request, target.path.slice(2)));
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Only GET and HEAD work here.');
    } else if (target.path[0] === 'api') {
      const path = target.path.slice(1);
      sendAnswer(
        response,
        (await answerHistory(api, path, target.query)) ?? answerApi(api, path, target.query),
      );
    } else if (isAt(target, 'healthz')) {
      const { trouble } = api.store.data;
      // Players can still join, so it is still 200. The cause may name a path, and stays in the host's log.
      sendText(
        response,
        200,
        trouble === undefined ? 'ok' : 'warning: the store is unavailable, and nothing is being saved',
      );
    } else if (isAt(target, 'mqtt')) {
      sendText(
        response.setHeader('Upgrade', 'websocket'),
        426,
        'This is MQTT over WebSocket. Connect with ws://.',
      );
    } else {
      page(request, response, () => sendText(response, 404, 'There is nothing at this address.'));
    }
  }

  const server = createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    route(request, response).catch((error: unknown) => {
      log.error({ err: error }, 'A web request could not be answered.');
      if (response.headersSent) response.destroy();
      else sendText(response, 500, "Something went wrong. The server's log has the cause.");
    });
  });

  return server.on('upgrade', (request, socket, head) => {
    // Node hands the socket over with nobody listening for errors.
    socket.on('error', () => socket.destroy());
    if (isAt(parseTarget(request), 'mqtt')) broker.acceptUpgrade(request, socket, head);
    else socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n', () => socket.destroy());
  });
}

function parseTarget({ url = '' }: IncomingMessage): Target | undefined {
  if (!url.startsWith('/')) return undefined;
  try {
    const { pathname, searchParams } = new URL(`http://sala${url}`);
    return { path: pathname.split('/').filter(Boolean).map(decodeURIComponent), query: searchParams };
  } catch {
    return undefined;
  }
}

function isAt(target: Target | undefined, name: string): boolean {
  return target?.path.length === 1 && target.path[0] === name;
}

function sendAnswer(response: ServerResponse, { status, headers = {}, body }: ApiAnswer): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (body instanceof Uint8Array) send(response, status, 'application/gzip', body);
  else send(response, status, 'application/json; charset=utf-8', JSON.stringify(body));
}

function sendText(response: ServerResponse, status: number, line: string): void {
  send(response, status, 'text/plain; charset=utf-8', `${line}\n`);
}

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, {
    'Content-Type': type,
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-store',
  });
  response.end(body);
}

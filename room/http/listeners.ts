// The two listeners, plain or with TLS, and how much a peer that never finishes can hold of them.

import { createServer as createHttp, type Server as HttpServer } from 'node:http';
import { createServer as createHttps } from 'node:https';
import { createServer as createTcp, type Server, type Socket } from 'node:net';
import { createServer as createTls, Server as TlsServer } from 'node:tls';
import { addressOf, type PasswordGuard } from './password-guard.ts';

/** Both in PEM. */
export interface TlsFiles {
  readonly cert: Buffer;
  readonly key: Buffer;
}

/** Beyond the broker's own limit: for browsers fetching the page, six each, and for those being refused. */
const SPARE_SOCKETS = 1024;
const HANDSHAKE = { handshakeTimeout: 10_000 };
const REQUESTS = { headersTimeout: 30_000, requestTimeout: 60_000, connectionsCheckingInterval: 1000 };
/** For an answer that is not being read. A WebSocket is not subject to it. */
const IDLE_MS = 60_000;

export function createWebListener(tls: TlsFiles | undefined, maxConnections: number): HttpServer {
  const server = tls ? createHttps({ ...tls, ...HANDSHAKE, ...REQUESTS }) : createHttp(REQUESTS);
  server.maxConnections = maxConnections + SPARE_SOCKETS;
  server.timeout = IDLE_MS;
  return server;
}

export function createMqttListener(
  tls: TlsFiles | undefined,
  maxConnections: number,
  accept: (socket: Socket) => void,
): Server {
  const server: Server = tls ? createTls({ ...tls, ...HANDSHAKE }, accept) : createTcp(accept);
  server.maxConnections = maxConnections + SPARE_SOCKETS;
  // Node only reports a handshake that has timed out.
  return server.on('tlsClientError', (_error: Error, socket: Socket) => socket.destroy());
}

/** For connections from now on. */
export function renewTls(server: Server, tls: TlsFiles): void {
  if (server instanceof TlsServer) server.setSecureContext(tls);
}

/** A connection to the broker is good for one password, so it is here that a guesser waits. */
export function afterWaiting(passwordGuard: PasswordGuard, socket: Socket, enter: () => void): void {
  const waiting = passwordGuard.wait(addressOf(socket));
  if (waiting) {
    socket.on('error', () => socket.destroy());
    void waiting.then(() => socket.destroyed || enter());
  } else {
    enter();
  }
}

/** Gives a way to end every socket, those that are still in a handshake among them. */
export function trackSockets(...servers: Server[]): () => void {
  const open = new Set<Socket>();
  for (const server of servers) {
    server.on('connection', (socket) => open.add(socket.once('close', () => open.delete(socket))));
  }
  return () => {
    for (const socket of open) socket.destroy();
  };
}

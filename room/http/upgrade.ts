// Lets a WebSocket in at /mqtt, or says why not.

import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Broker } from '#broker/broker.ts';
import type { HostCheck } from './allowed-hosts.ts';
import { afterWaiting } from './listeners.ts';
import { mayOpenSocket } from './origins.ts';
import type { PasswordGuard } from './password-guard.ts';

interface UpgradeOptions {
  readonly broker: Broker;
  readonly passwordGuard: PasswordGuard;
  readonly checkHost: HostCheck;
  readonly origins: readonly string[];
  warn(line: string): void;
}

type UpgradeHandler = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

const MAX_LOGGED_ORIGIN = 100;

export function upgradeHandler({
  broker,
  passwordGuard,
  checkHost,
  origins,
  warn,
}: UpgradeOptions): UpgradeHandler {
  return (request, socket, head) => {
    // Node hands the socket over with nobody listening for errors.
    socket.on('error', () => socket.destroy());
    const wrongHost = checkHost(request.headers);
    if (wrongHost) {
      refuse(socket, 403, wrongHost);
    } else if (!/^\/mqtt\/?(\?|$)/.test(request.url ?? '')) {
      refuse(socket, 404, 'The WebSocket is at /mqtt.');
    } else if (!mayOpenSocket(request.headers, origins)) {
      const origin = request.headers.origin?.slice(0, MAX_LOGGED_ORIGIN);
      warn(
        `Refused a page from ${origin}. If that is your proxy, give --public-url. If it is a site that you trust, give --allow-origin.`,
      );
      refuse(socket, 403, 'Pages of other sites may not connect unless --allow-origin names them.');
    } else {
      afterWaiting(passwordGuard, request.socket, () => broker.acceptUpgrade(request, socket, head));
    }
  };
}

function refuse(socket: Duplex, status: number, line: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain`;
  socket.end(`${head}\r\n\r\n${line}\n`, () => socket.destroy());
}

// Opens a port, and says in one line why it could not.

import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { refused } from '#common/protocol/refusals.ts';
import { causeOf } from '../store/data-folder.ts';

interface ListenOptions {
  /** The flag that chooses this port. */
  readonly flag: string;
  /** Every interface when undefined. */
  readonly host: string | undefined;
  readonly port: number;
  /** Tried in turn if `port` is not to be had. */
  readonly fallbacks?: readonly number[];
}

export function isEveryInterface(host: string | undefined): host is undefined | '0.0.0.0' | '::' {
  return host === undefined || host === '0.0.0.0' || host === '::';
}

/** Resolves to the port that was opened. */
export async function listen(server: Server, options: ListenOptions): Promise<number> {
  const { host, port, fallbacks = [] } = options;
  try {
    if (port !== 0 && isEveryInterface(host)) await checkLoopback(port);
    await once(server.listen({ host, port }), 'listening');
  } catch (error) {
    const [next, ...rest] = fallbacks;
    // Windows answers EACCES for a port that another program holds exclusively.
    const taken = codeOf(error) === 'EADDRINUSE' || codeOf(error) === 'EACCES';
    if (!taken || next === undefined) throw refused('bad_port', explain(error, options));
    return listen(server, { ...options, port: next, fallbacks: rest });
  }
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

function explain(error: unknown, { flag, host, port }: ListenOptions): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `port ${port} is in use by another program. Stop that one, or choose another with ${flag}.`;
    case 'EACCES':
      return `this user may not open port ${port}. Choose another, above 1023, with ${flag}.`;
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this machine. Give another with --host, or leave it out.`;
    default:
      return `port ${port} (${flag}) could not be opened: ${causeOf(error)}`;
  }
}

/** Resolves once every connection has ended too. A server that never listened counts as closed. */
export function closeServer(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()));
}

/** macOS and Windows would open every interface beside a program that holds loopback, which then gets local clients. */
async function checkLoopback(port: number): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await once(probe.listen({ host: '127.0.0.1', port }), 'listening');
  await closeServer(probe);
}

function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

// Node starts on all the requests that a connection has pipelined, though it can answer only one at a time.
// A costly route waits here, so that one connection has one answer in the making.

import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

export const MAX_PIPELINED = 32;

const waiting = new WeakMap<Socket, number>();

/**
 * True once the answers before this one have been sent. False if too many wait, or the client has gone.
 * If it goes during the wait, this never settles, and is collected with the connection.
 */
export async function waitForTurn(response: ServerResponse): Promise<boolean> {
  const { socket } = response.req;
  if (!response.socket) {
    const ahead = waiting.get(socket) ?? 0;
    if (ahead >= MAX_PIPELINED) return false;
    waiting.set(socket, ahead + 1);
    await once(response, 'socket');
    waiting.set(socket, (waiting.get(socket) ?? 1) - 1);
  }
  return !socket.destroyed;
}

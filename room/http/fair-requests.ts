// Requests take turns with each other and with costly MQTT clients, so no number of them holds up a tick.

import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';
import { type FairQueue, Lane } from '#broker/fair-queue.ts';

/** On one socket. Node goes on reading those that are pipelined, however many are waiting. */
export const MAX_WAITING_REQUESTS = 100;

export function fairRequests(queue: FairQueue, handler: RequestListener): RequestListener {
  const lanes = new WeakMap<Socket, Lane<() => void>>();
  return (request, response) => {
    const { socket } = request;
    // Never prompt, since a new socket is free.
    const lane = lanes.get(socket) ?? new Lane<() => void>(queue, { serve: (answer) => answer() }, false);
    lanes.set(socket, lane);
    if (lane.length >= MAX_WAITING_REQUESTS) socket.destroy();
    else lane.add(() => socket.destroyed || handler(request, response));
  };
}

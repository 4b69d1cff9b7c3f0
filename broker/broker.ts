// The embedded broker: a bus for the room on one side, and sockets on the other. Messages flow one
// way each: commands from clients to the room, and everything else from the room to clients.

import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import mqttPacket from 'mqtt-packet';
import type { Logger } from 'pino';
import { WebSocketServer } from 'ws';
import type { Bus, BusHandler } from '#common/protocol/bus.ts';
import { topicAccess } from '#common/protocol/topics.ts';
import { Connection } from './connection.ts';
import { FilterTree } from './filter-tree.ts';
import { MAX_FRAME_BYTES } from './limits.ts';
import { Readers } from './readers.ts';
import { startSessions } from './sessions.ts';
import { type Transport, tcpTransport, webSocketTransport } from './transport.ts';

export interface Broker {
  readonly bus: Bus;
  acceptSocket(socket: Socket): void;
  /** Takes over an HTTP request to open a WebSocket. */
  acceptUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Sends what has been published, then closes every connection. A stalled one gets a second. */
  close(): Promise<void>;
}

/** A wrapper, so that one handler can subscribe twice and stop each on its own. */
interface Listener {
  readonly handler: BusHandler;
}

export async function startBroker(log: Logger): Promise<Broker> {
  const readers = new Readers<Connection>();
  const listeners = new FilterTree<Listener>();
  const connections = new Set<Connection>();
  const sessions = await startSessions({ readers, onPublish: deliverCommand, log });
  const webSockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_FRAME_BYTES,
  });
  let closing = false;

  function deliverCommand(topic: string, payload: Buffer): void {
    if (topicAccess(topic) !== 'command') return;
    for (const { handler } of listeners.match(topic).flatMap((found) => [...found])) {
      try {
        handler(topic, payload);
      } catch (error) {
        // Without the topic, which may be a player's secret.
        log.error({ err: error }, 'A command could not be handled.');
      }
    }
  }

  function accept(transport: Transport): void {
    const connection = new Connection(transport, log);
    connections.add(connection);
    void connection.gone.then(() => connections.delete(connection));
    if (closing) connection.destroy();
    else sessions.open(connection);
  }

  return {
    bus: createBus(readers, listeners),
    acceptSocket: (socket) => accept(tcpTransport(socket)),
    acceptUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
      webSockets.handleUpgrade(request, socket, head, (webSocket) => {
        accept(webSocketTransport(webSocket, request.socket));
      });
    },
    async close(): Promise<void> {
      closing = true;
      await sessions.close();
      // Aedes does not know those that have yet to send CONNECT.
      await Promise.all([...connections].map((connection) => connection.destroy().gone));
    },
  };
}

function createBus(readers: Readers<Connection>, listeners: FilterTree<Listener>): Bus {
  return {
    publish(topic: string, payload: Uint8Array | string): void {
      const audience = readers.of(topic);
      if (!audience) return;
      const packet = encodePublish(topic, payload);
      for (const connection of audience) connection.send(packet);
    },
    subscribe(filter: string, handler: BusHandler): () => void {
      const listener = { handler };
      listeners.add(filter, listener);
      return () => listeners.remove(filter, listener);
    },
    mayHaveListeners: (topic) => readers.anyOf(topic),
  };
}

function encodePublish(topic: string, body: Uint8Array | string): Buffer {
  const payload = typeof body === 'string' ? body : Buffer.from(body.buffer, body.byteOffset, body.length);
  return mqttPacket.generate({ cmd: 'publish', topic, payload, qos: 0, dup: false, retain: false });
}

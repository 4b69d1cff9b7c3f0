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
import { ConnectionCounter } from './connection-counter.ts';
import { FairQueue } from './fair-queue.ts';
import { framed, type Publish, writePublish } from './fast-path.ts';
import { FilterTree, hasWildcard } from './filter-tree.ts';
import { fillLengthCache } from './length-cache.ts';
import { MAX_CONNECTIONS, MAX_FRAME_BYTES } from './limits.ts';
import { type Admits, startSessions } from './sessions.ts';
import { Subscribers } from './subscribers.ts';
import { Counts, sumOf, type Traffic } from './traffic.ts';
import { type Transport, tcpTransport, webSocketTransport } from './transport.ts';
import { sparingly } from './warnings.ts';

export interface BrokerOptions {
  /** Everyone, when left out. */
  readonly admits?: Admits;
  readonly maxConnections?: number;
  /** To share with whatever else serves clients on this thread. */
  readonly queue?: FairQueue;
}

export interface Broker {
  readonly bus: Bus;
  acceptSocket(socket: Socket): void;
  /** Takes over an HTTP request to open a WebSocket. */
  acceptUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  traffic(): Traffic;
  /** Sends what has been published, then closes every connection. A stalled one gets a second. */
  close(): Promise<void>;
}

/** A wrapper, so that one handler can subscribe twice and stop each on its own. */
interface Listener {
  readonly handler: BusHandler;
}

const SERVER_UNAVAILABLE = framed([
  mqttPacket.generate({ cmd: 'connack', returnCode: 3, sessionPresent: false }),
]);

export async function startBroker(log: Logger, options: BrokerOptions = {}): Promise<Broker> {
  const { admits = () => true, maxConnections = MAX_CONNECTIONS, queue = new FairQueue() } = options;
  fillLengthCache();
  const warn = sparingly(log);
  const counter = new ConnectionCounter(maxConnections);
  const subscribers = new Subscribers<Connection>();
  const listeners = new FilterTree<Listener>();
  const connections = new Set<Connection>();
  const counts = new Counts();
  const sessions = await startSessions({ subscribers, onPublish: deliverCommand, admits: letsIn, log });
  const webSockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    perMessageDeflate: false,
    maxPayload: MAX_FRAME_BYTES,
  });
  let closing = false;
  let bytesOfClosed = sumOf([]);

  function letsIn(password: string | undefined, address: string): boolean {
    const admitted = admits(password, address);
    if (!admitted) counts.lockedOut++;
    return admitted;
  }

  function deliverCommand(from: Connection, { topic, payload }: Publish): boolean {
    if (topicAccess(topic) !== 'command' || hasWildcard(topic)) return false;
    const excess = !from.throttle.allowsCommand();
    for (const { handler } of listeners.match(topic)) {
      try {
        handler(topic, payload, excess, from);
      } catch (error) {
        // Without the topic, which may be a player's secret.
        log.error({ err: error }, 'A command could not be handled.');
      }
    }
    return true;
  }

  function accept(transport: Transport): void {
    const connection = new Connection(transport, deliverCommand, warn, counts, queue);
    const { address } = connection;
    const crowded = counter.enter(address);
    connections.add(connection);
    void connection.gone.then(() => {
      connections.delete(connection);
      bytesOfClosed = sumOf([bytesOfClosed, connection.bytes]);
      if (!crowded) counter.leave(address);
    });
    if (crowded) {
      counts.crowdedOut++;
      warn(`Refused a connection from ${address}: ${crowded}. --max-connections raises the limit.`);
      connection.send(SERVER_UNAVAILABLE);
    }
    if (closing || crowded) connection.destroy();
    else sessions.open(connection);
  }

  return {
    bus: createBus(subscribers, listeners),
    acceptSocket: (socket) => accept(tcpTransport(socket)),
    acceptUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
      webSockets.handleUpgrade(request, socket, head, (webSocket) => {
        accept(webSocketTransport(webSocket, request.socket));
      });
    },
    traffic: () => ({
      ...counts,
      ...sumOf([bytesOfClosed, ...Array.from(connections, ({ bytes }) => bytes)]),
      connections: connections.size,
    }),
    async close(): Promise<void> {
      closing = true;
      await sessions.close();
      // Aedes does not know those that have yet to send CONNECT.
      await Promise.all([...connections].map((connection) => connection.destroy().gone));
    },
  };
}

function createBus(subscribers: Subscribers<Connection>, listeners: FilterTree<Listener>): Bus {
  return {
    publish(topic: string, payload: Uint8Array | string): void {
      const audience = subscribers.of(topic);
      if (!audience) return;
      const packet = writePublish(topic, payload);
      for (const connection of audience) connection.send(packet);
    },
    subscribe(filter: string, handler: BusHandler): () => void {
      const listener = { handler };
      listeners.add(filter, listener);
      return () => listeners.remove(filter, listener);
    },
    mayHaveListeners: (topic) => subscribers.anyOf(topic),
  };
}

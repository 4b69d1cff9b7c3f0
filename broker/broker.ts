// The embedded broker: a bus for the room on one side, and sockets on the other. Messages flow one
// way each: commands from clients to the room, and everything else from the room to clients.

import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import { WebSocketServer } from 'ws';
import type { Bus, BusHandler, Reply, Sender } from '#common/protocol/bus.ts';
import { type Admits, startAedes } from './aedes-link.ts';
import { ConnectionCounter } from './connection-counter.ts';
import { FairQueue } from './fair-queue.ts';
import { FilterTree } from './filter-tree.ts';
import { fillLengthCache } from './length-cache.ts';
import { CLOSE_GRACE_MS, MAX_CONNECTIONS, MAX_FRAME_BYTES } from './limits.ts';
import { Message } from './mqtt/message.ts';
import { because } from './mqtt/reasons.ts';
import { Session } from './session.ts';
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

const SHUTTING_DOWN = because('shuttingDown', 'the host is stopping Sala');
/** The second is MQTT 3.1's. */
const SUBPROTOCOLS = ['mqtt', 'mqttv3.1'];

export async function startBroker(log: Logger, options: BrokerOptions = {}): Promise<Broker> {
  const { admits = () => true, maxConnections = MAX_CONNECTIONS, queue = new FairQueue() } = options;
  fillLengthCache();
  const warn = sparingly(log);
  const counter = new ConnectionCounter(maxConnections);
  const subscribers = new Subscribers<Session>();
  const listeners = new FilterTree<Listener>();
  const sessions = new Set<Session>();
  const counts = new Counts();
  const aedes = await startAedes(letsIn);
  const context = { aedes, subscribers, command, warn, counts, queue };
  const webSockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    perMessageDeflate: false,
    maxPayload: MAX_FRAME_BYTES,
    handleProtocols: (offered) => SUBPROTOCOLS.find((name) => offered.has(name)) ?? false,
  });
  let closing = false;
  let bytesOfClosed = sumOf([]);

  function letsIn(password: string | undefined, address: string): boolean {
    const admitted = admits(password, address);
    if (!admitted) counts.lockedOut++;
    return admitted;
  }

  function command(topic: string, payload: Buffer, excess: boolean, sender: Sender, reply?: Reply): void {
    for (const { handler } of listeners.match(topic)) {
      try {
        handler(topic, payload, excess, sender, reply);
      } catch (error) {
        // Without the topic, which may be a player's secret.
        log.error({ err: error }, 'A command could not be handled.');
      }
    }
  }

  function accept(transport: Transport): void {
    const { address } = transport;
    const crowded = counter.enter(address);
    const session = new Session(transport, context, crowded ? because('quotaExceeded', crowded) : undefined);
    const { connection } = session;
    sessions.add(session);
    void connection.gone.then(() => {
      sessions.delete(session);
      bytesOfClosed = sumOf([bytesOfClosed, connection.bytes]);
      if (!crowded) counter.leave(address);
    });
    if (closing) connection.close();
    if (!crowded) return;
    counts.crowdedOut++;
    warn(`Refused a connection from ${address}: ${crowded}. --max-connections raises the limit.`);
    setTimeout(() => connection.close(), CLOSE_GRACE_MS).unref();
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
      ...sumOf([bytesOfClosed, ...Array.from(sessions, ({ connection }) => connection.bytes)]),
      connections: sessions.size,
    }),
    async close(): Promise<void> {
      closing = true;
      for (const session of sessions) session.end(SHUTTING_DOWN);
      await Promise.all(Array.from(sessions, ({ connection }) => connection.gone));
      await new Promise<void>((resolve) => aedes.close(resolve));
    },
  };
}

function createBus(subscribers: Subscribers<Session>, listeners: FilterTree<Listener>): Bus {
  return {
    publish(topic: string, payload: Uint8Array | string, reply?: Reply): void {
      const audience = subscribers.of(topic);
      if (!audience) return;
      const correlation =
        reply?.correlation === undefined ? undefined : Buffer.from(reply.correlation, 'base64');
      const message = new Message(topic, payload, correlation);
      for (const session of audience) session.send(message);
    },
    subscribe(filter: string, handler: BusHandler): () => void {
      const listener = { handler };
      listeners.add(filter, listener);
      return () => listeners.remove(filter, listener);
    },
    mayHaveListeners: (topic) => subscribers.anyOf(topic),
  };
}

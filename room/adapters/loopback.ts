// Lets code in the room's own process be a client of the room, without a socket.

import type { Logger } from 'pino';
import { FilterTree } from '#broker/filter-tree.ts';
import type { Transport, TransportListener } from '#common/client/transport.ts';
import type { Bus, BusHandler } from '#common/protocol/bus.ts';

type Reader = (payload: Uint8Array) => void;

/** A client's end. In a `loopback`, a message arrives before `publish` returns, both ways. */
export interface InsideLine {
  publish(topic: string, payload: Uint8Array | string): void;
  /** Takes an exact topic, and returns the way to stop. */
  subscribe(topic: string, reader: Reader): () => void;
}

/** The room uses the `bus` that this gives in place of `outer`. */
export function loopback(outer: Bus, log: Logger): { bus: Bus; line: InsideLine } {
  const handlers = new FilterTree<{ readonly handler: BusHandler }>();
  const readers = new Map<string, Set<Reader>>();

  /** A reader's fault must not end the match whose tick it was called from. */
  function deliver(audience: ReadonlySet<Reader>, payload: Uint8Array): void {
    for (const reader of [...audience]) {
      try {
        reader(payload);
      } catch (error) {
        log.error({ err: error }, 'An adapter could not read a message.');
      }
    }
  }

  const bus: Bus = {
    publish(topic, payload, reply) {
      outer.publish(topic, payload, reply);
      const audience = readers.size > 0 && readers.get(topic);
      if (audience) deliver(audience, bytesOf(payload));
    },
    subscribe(filter, handler) {
      const entry = { handler };
      const unsubscribe = outer.subscribe(filter, handler);
      handlers.add(filter, entry);
      return () => {
        handlers.remove(filter, entry);
        unsubscribe();
      };
    },
    mayHaveListeners: (topic) => (readers.size > 0 && readers.has(topic)) || outer.mayHaveListeners(topic),
  };

  const line: InsideLine = {
    publish(topic, payload) {
      for (const { handler } of handlers.match(topic)) handler(topic, bytesOf(payload));
    },
    subscribe(topic, reader) {
      const audience = readers.get(topic) ?? new Set();
      readers.set(topic, audience.add(reader));
      return () => {
        if (audience.delete(reader) && audience.size === 0) readers.delete(topic);
      };
    },
  };
  return { bus, line };
}

/** In place of `loopback` where matches may be in other processes. A message then arrives later. */
export function throughBroker(bus: Bus): { bus: Bus; line: InsideLine } {
  const subscribe = (topic: string, reader: Reader): (() => void) =>
    bus.subscribe(topic, (_topic, payload) => reader(payload));
  return { bus, line: { publish: (topic, payload) => bus.publish(topic, payload), subscribe } };
}

function bytesOf(payload: Uint8Array | string): Uint8Array {
  return typeof payload === 'string' ? Buffer.from(payload) : payload;
}

/** For a `Line` of a client inside the room. It is never lost. */
export function insideTransport(line: InsideLine): Transport {
  const subscriptions = new Map<string, () => void>();
  let listener: TransportListener | undefined;
  function unsubscribe(topic: string): void {
    subscriptions.get(topic)?.();
    subscriptions.delete(topic);
  }
  return {
    open(given) {
      listener = given;
      given.opened();
    },
    async subscribe(topic) {
      if (!subscriptions.has(topic))
        subscriptions.set(
          topic,
          line.subscribe(topic, (payload) => listener?.received(topic, payload)),
        );
    },
    unsubscribe,
    publish: (topic, payload) => line.publish(topic, payload),
    reopen: () => undefined,
    close() {
      for (const topic of subscriptions.keys()) unsubscribe(topic);
    },
  };
}

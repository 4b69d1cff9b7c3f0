// The transport over MQTT.js, which is handed in so that the page and Node can each bring their build.

import { topicRoot } from '#common/protocol/prefix.ts';
import type { Transport, TransportListener } from './transport.ts';

/** The part of an MQTT.js client that is used here. */
export interface MqttConnection {
  readonly connected: boolean;
  on(event: 'connect' | 'close' | 'error', listener: () => void): unknown;
  on(event: 'message', listener: (topic: string, payload: Uint8Array) => void): unknown;
  subscribeAsync(topic: string): Promise<unknown>;
  unsubscribe(topic: string): unknown;
  publish(topic: string, payload: Uint8Array | string): unknown;
  end(force: boolean): unknown;
}

/** Left to itself, MQTT.js would replay stale commands on reconnecting, ahead of its subscriptions. */
const OPTIONS = {
  queueQoSZero: false,
  resubscribe: false,
  reconnectPeriod: 1000,
  connectTimeout: 4000,
} as const;

export function mqttTransport(
  connect: (options: typeof OPTIONS) => MqttConnection,
  prefix?: string,
): Transport {
  const root = topicRoot(prefix);
  let current: MqttConnection | undefined;
  let listener: TransportListener | undefined;

  function dial(): void {
    const connection = connect(OPTIONS);
    const ifCurrent = (): TransportListener | undefined => (connection === current ? listener : undefined);
    current = connection;
    connection.on('connect', () => ifCurrent()?.opened());
    connection.on('close', () => ifCurrent()?.closed());
    connection.on('message', (topic, payload) => ifCurrent()?.received(topic.slice(root.length), payload));
    // Every failure ends in `close`, but Node throws an `error` that has no listener.
    connection.on('error', () => undefined);
  }

  function hangUp(): void {
    const connection = current;
    current = undefined;
    connection?.end(true);
  }

  return {
    open(next) {
      listener = next;
      dial();
    },
    async subscribe(topic) {
      if (current?.connected) await current.subscribeAsync(root + topic).catch(() => undefined);
    },
    unsubscribe(topic) {
      if (current?.connected) current.unsubscribe(root + topic);
    },
    publish(topic, payload) {
      if (current?.connected) current.publish(root + topic, payload);
    },
    reopen() {
      hangUp();
      listener?.closed();
      dial();
    },
    close: hangUp,
  };
}

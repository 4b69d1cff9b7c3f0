// A client that sends exactly the bytes that it is given, for what MQTT.js would never do.

import { once } from 'node:events';
import { connect } from 'node:net';
import mqttPacket, { type Packet, type QoS } from 'mqtt-packet';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Listener, TestBroker } from './test-broker.ts';

export interface RawClient {
  readonly packets: Packet[];
  /** What each read brought. On a WebSocket, a read is a frame. */
  readonly reads: Buffer[];
  readonly closed: Promise<unknown>;
  /** As one write, or one frame. */
  send(...bytes: Buffer[]): void;
  stopReading(): void;
  hangUp(): void;
}

export const wire = {
  connect: (clientId = ''): Buffer => mqttPacket.generate({ cmd: 'connect', clientId, clean: true }),
  disconnect: (): Buffer => mqttPacket.generate({ cmd: 'disconnect' }),
  ping: (): Buffer => mqttPacket.generate({ cmd: 'pingreq' }),
  subscribe: (topic: string): Buffer =>
    mqttPacket.generate({ cmd: 'subscribe', messageId: 1, subscriptions: [{ topic, qos: 0 }] }),
  unsubscribe: (topic: string): Buffer =>
    mqttPacket.generate({ cmd: 'unsubscribe', messageId: 2, unsubscriptions: [topic] }),
  publish: (topic: string, payload: string, qos: QoS = 0, messageId = 1, dup = false): Buffer =>
    mqttPacket.generate({ cmd: 'publish', topic, payload, qos, messageId, dup, retain: false }),
};

export async function connectRaw(
  { ports }: Pick<TestBroker, 'ports'>,
  listener: Listener,
  protocolVersion = 4,
): Promise<RawClient> {
  const link =
    listener === 'ws'
      ? new WebSocket(`ws://127.0.0.1:${ports.ws}`, 'mqtt')
      : connect({ host: '127.0.0.1', port: ports.mqtt, noDelay: true });
  const destroy = (): void => void (link instanceof WebSocket ? link.terminate() : link.destroy());
  onTestFinished(destroy);

  const packets: Packet[] = [];
  const reads: Buffer[] = [];
  const parser = mqttPacket.parser({ protocolVersion }).on('packet', (packet) => packets.push(packet));
  // A broker answers a version that it does not know in its oldest.
  parser.on('error', () => undefined);
  link.on(listener === 'ws' ? 'message' : 'data', (bytes: Buffer) => {
    reads.push(bytes);
    parser.parse(bytes);
  });
  link.on('error', destroy);
  const closed = new Promise((resolve) => link.on('close', resolve));
  await once(link, listener === 'ws' ? 'open' : 'connect');

  return {
    packets,
    reads,
    closed,
    send: (...bytes) =>
      link instanceof WebSocket ? link.send(Buffer.concat(bytes)) : link.write(Buffer.concat(bytes)),
    stopReading: () => link.pause(),
    hangUp: () => (link instanceof WebSocket ? link.close() : link.end()),
  };
}

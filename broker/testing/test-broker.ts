// A real broker on loopback, with both of its listeners, that ends with the test.

import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { type AddressInfo, createServer, type Server } from 'node:net';
import mqtt, { type IClientOptions, type MqttClient } from 'mqtt';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { type Broker, type BrokerOptions, startBroker } from '../broker.ts';

export const LISTENERS = ['mqtt', 'ws'] as const;
export type Listener = (typeof LISTENERS)[number];

export interface Peer {
  readonly client: MqttClient;
  /** Each is a topic, a space and the payload. */
  readonly heard: string[];
}

export interface TestBroker extends Broker {
  readonly ports: Readonly<Record<Listener, number>>;
  /** What a room that subscribes to `#` has received, in the form of `heard`. */
  readonly commands: string[];
  readonly logged: string[];
  connect(listener: Listener, options?: IClientOptions): Promise<Peer>;
}

async function open(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function startTestBroker(options?: BrokerOptions): Promise<TestBroker> {
  const logged: string[] = [];
  const commands: string[] = [];
  const broker = await startBroker(pino({}, { write: (line) => logged.push(line) }), options);
  broker.bus.subscribe('#', (topic, payload) => commands.push(`${topic} ${Buffer.from(payload)}`));

  const tcp = createServer(broker.acceptSocket);
  const http = createHttpServer().on('upgrade', broker.acceptUpgrade);
  const ports = { mqtt: await open(tcp), ws: await open(http) };
  onTestFinished(async () => {
    await Promise.all([broker.close(), once(tcp.close(), 'close'), once(http.close(), 'close')]);
  });

  async function connect(listener: Listener, options?: IClientOptions): Promise<Peer> {
    const url = `${listener}://127.0.0.1:${ports[listener]}`;
    const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options });
    onTestFinished(() => void client.end(true));
    const heard: string[] = [];
    client.on('message', (topic, payload) => heard.push(`${topic} ${payload}`));
    return { client, heard };
  }

  return { ...broker, ports, commands, logged, connect };
}

// A real NATS cluster on loopback, from the configuration that Sala ships.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import mqtt from 'mqtt';
import { Child } from './child.ts';
import { findProgram, freePort } from './system.ts';

const CONFIGURATION = 'deploy/nats/sala.conf';
const PASSWORD = 'only-for-this-test';
const RETRY_MS = 200;

export interface NatsNode {
  readonly mqttUrl: string;
  readonly process: Child;
}

export interface NatsCluster {
  readonly nodes: readonly NatsNode[];
  /** The room's account, for a `sala` process. */
  readonly environment: Readonly<Record<string, string>>;
  close(): Promise<void>;
}

export async function startNatsCluster(): Promise<NatsCluster> {
  const folder = await mkdtemp(join(tmpdir(), 'sala-nats-'));
  const address = async (): Promise<string> => `127.0.0.1:${await freePort()}`;
  const routes = [await address(), await address(), await address()];
  const nodes: NatsNode[] = [];
  for (const [index, route] of routes.entries()) {
    const mqttAt = await address();
    const settings = {
      NODE_NAME: `node${index}`,
      NODE_STORE: join(folder, `${index}`),
      NATS_LISTEN: await address(),
      MQTT_LISTEN: mqttAt,
      ROUTE_LISTEN: route,
      ...Object.fromEntries(
        routes.map((at, number) => [`ROUTE_${number + 1}`, `nats://route:${PASSWORD}@${at}`]),
      ),
      ROUTE_PASSWORD: PASSWORD,
      ROOM_PASSWORD: PASSWORD,
    };
    // NATS reads a variable as it would its own file.
    const quoted = Object.entries(settings).map(([name, value]) => [name, JSON.stringify(value)]);
    const process = new Child(
      [findProgram('nats-server') ?? 'nats-server', '-c', CONFIGURATION],
      Object.fromEntries(quoted),
    );
    nodes.push({ mqttUrl: `mqtt://${mqttAt}`, process });
  }
  async function close(): Promise<void> {
    await Promise.all(nodes.map(({ process }) => process.kill()));
    await rm(folder, { recursive: true, force: true });
  }
  try {
    await Promise.all(nodes.map(({ process }) => process.printed(/Server is ready/)));
    for (const { mqttUrl } of nodes) await accepting(mqttUrl);
  } catch (error) {
    await close();
    throw error;
  }
  return { nodes, environment: { SALA_BROKER_USERNAME: 'room', SALA_BROKER_PASSWORD: PASSWORD }, close };
}

/** The gateway keeps its sessions in JetStream, and so lets nobody in until the nodes have chosen a leader. */
async function accepting(url: string): Promise<void> {
  for (;;) {
    const client = await mqtt
      .connectAsync(url, { reconnectPeriod: 0, username: 'room', password: PASSWORD }, false)
      .catch(() => undefined);
    if (client) return client.endAsync();
    await sleep(RETRY_MS);
  }
}

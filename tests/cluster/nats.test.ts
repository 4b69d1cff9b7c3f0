// A front, two workers and two players, spread over a real NATS cluster of three nodes.

import { once } from 'node:events';
import mqtt from 'mqtt';
import { expect, it, onTestFinished } from 'vitest';
import { topicAccess, topics } from '#common/protocol/topics.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { startNatsCluster } from '../support/nats.ts';
import { Program } from '../support/program.ts';
import { ownerOf, startFront, startRound, startWorker } from './support/processes.ts';

it.runIf(process.env.LONG_TESTS).each([
  ['the front', 0],
  ['the workers', 1],
])(
  'shares a match between nodes, leaks none of it, and survives losing the node of %s',
  async (_whose, lost) => {
    const [data, cluster] = await Promise.all([scratchData(), startNatsCluster()]);
    onTestFinished(() => cluster.close());
    const from = (first: number) => [0, 1, 2].map((step) => cluster.nodes[(first + step) % 3]);
    const settings = (first: number) => ({
      ...cluster.environment,
      SALA_BROKER: `${from(first).map(({ mqttUrl }) => mqttUrl)}`,
    });
    const [front, ...workers] = await Promise.all([
      startFront(data, { ...settings(0), SALA_BROKER_RELAY: 'on', SALA_MQTT_PORT: '0' }),
      startWorker(settings(1)),
      startWorker(settings(1)),
    ]);
    const [, mqttUrl] = await front.printed(/Programs connect to (\S+)/);
    expect(front.output).not.toContain('Warning');
    await expect(mqtt.connectAsync(cluster.nodes[2].mqttUrl, { reconnectPeriod: 0 })).rejects.toThrow(
      /not authorized/i,
    );
    const spy = await Program.connect(mqttUrl);
    onTestFinished(() => spy.close());
    await spy.client.subscribeAsync('#', { qos: 1 });
    await Promise.allSettled(['clients/inbox/+', 's/+', 'sala/#'].map((filter) => spy.follow(filter)));

    const { address, playsOn, result } = await startRound(
      15,
      [mqttUrl],
      [`${front.url.replace('http', 'ws')}mqtt`],
    );
    expect(workers.map(({ id }) => id)).toContain(await ownerOf(data, address));

    const asker = await Program.connect(mqttUrl, { protocolVersion: 5 });
    onTestFinished(() => asker.close());
    const properties = {
      responseTopic: `clients/inbox/${asker.inbox}`,
      correlationData: Buffer.of(0, 10, 255),
    };
    for (const topic of ['clients/lobby/sala', topics.commands(address)]) {
      asker.client.publish(topic, JSON.stringify({ type: 'ping', key: asker.key }), { properties });
      const [, payload, packet] = await once(asker.client, 'message');
      expect([`${payload}`, packet.properties]).toEqual([
        '{"type":"pong"}',
        { correlationData: properties.correlationData },
      ]);
    }
    const login = {
      username: 'room',
      password: cluster.environment.SALA_BROKER_PASSWORD,
      reconnectPeriod: 0,
    };
    const insider = await mqtt.connectAsync(cluster.nodes[2].mqttUrl, login);
    expect(await insider.subscribeAsync('clients/lobby/online', { qos: 1 })).toMatchObject([{ qos: 1 }]);
    await insider.endAsync();

    await cluster.nodes[lost].process.kill();
    await playsOn();
    await front.expectStored(await result());
    expect(new Set(spy.heard.map(({ topic }) => topicAccess(topic)))).toEqual(new Set(['public']));
  },
);

// A front, two workers and two players, spread over a real NATS cluster of three nodes.

import { expect, it, onTestFinished } from 'vitest';
import { startNatsCluster } from '../testing/nats.ts';
import { scratchData } from '../testing/test-store.ts';
import { ownerOf, startFront, startRound, startWorker } from './testing/processes.ts';

it.runIf(process.env.LONG_TESTS).each([
  ['the front and Ana', 0],
  ['the workers and Ben', 1],
])('shares a match between nodes, and survives losing the node of %s', async (_whose, lost) => {
  const [data, cluster] = await Promise.all([scratchData(), startNatsCluster()]);
  onTestFinished(() => cluster.close());
  const from = (first: number) => [0, 1, 2].map((step) => cluster.nodes[(first + step) % 3]);
  const settings = (first: number) => ({
    ...cluster.environment,
    SALA_BROKER: `${from(first).map(({ mqttUrl }) => mqttUrl)}`,
    SALA_BROKER_WS: cluster.nodes[2].webSocketUrl,
  });
  const [front, ...workers] = await Promise.all([
    startFront(data, settings(0)),
    startWorker(settings(1)),
    startWorker(settings(1)),
  ]);
  expect(front.output).not.toMatch(/can read commands|can forge|did not carry/);
  const { address, playsOn, result } = await startRound(
    15,
    from(0).map(({ mqttUrl }) => mqttUrl),
    from(1).map(({ webSocketUrl }) => webSocketUrl),
  );
  expect(workers.map(({ id }) => id)).toContain(await ownerOf(data, address));

  await cluster.nodes[lost].process.kill();
  await playsOn();
  await front.expectStored(await result());
});

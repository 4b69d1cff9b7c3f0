// A front and two workers as real processes, on Mosquitto.

import mqtt from 'mqtt';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchData } from '#room/store/testing/test-store.ts';
import { LinkProxy } from '../browser/link/proxy.ts';
import { Child, SALA } from '../support/child.ts';
import { startMosquitto } from '../support/mosquitto.ts';
import { ownerOf, PATIENT, startFront, startRound, startWorker } from './support/processes.ts';

/** Each worker reaches the broker through a proxy of its own. */
async function cluster(seconds: number) {
  const [data, broker] = await Promise.all([scratchData(), startMosquitto()]);
  onTestFinished(() => broker.close());
  async function proxiedWorker() {
    const proxy = await LinkProxy.start(Number(broker.settings.url.port));
    onTestFinished(() => proxy.close());
    const worker = await startWorker({
      ...broker.environment,
      SALA_BROKER: proxy.url.replace('http', 'mqtt'),
    });
    return Object.assign(worker, { proxy });
  }
  const [front, ...workers] = await Promise.all([
    startFront(data, broker.environment),
    proxiedWorker(),
    proxiedWorker(),
  ]);
  const round = await startRound(seconds, [broker.mqttUrl]);
  const owner = () => ownerOf(data, round.address);
  const [first, second] = (await owner()) === workers[0].id ? workers : workers.toReversed();
  expect(await owner()).toBe(first.id);
  return { ...round, data, broker, front, first, second, owner };
}

it("resumes a dead worker's match on the other, and stores one whole replay", async () => {
  const { front, first, second, owner, playsOn, result } = await cluster(4);
  await first.kill();
  await expect.poll(owner, PATIENT).toBe(second.id);
  await playsOn();
  await front.expectStored(await result());
});

it("ends a worker that lacks the room's account, and lets one with no front wait", async () => {
  const broker = await startMosquitto();
  onTestFinished(() => broker.close());
  const early = new Child([...SALA, 'worker', '--topic-prefix', 'a'], broker.environment);
  onTestFinished(() => early.kill());
  await early.printed(/waits for a front under the prefix a\./);
  const anonymous = new Child([...SALA, 'worker', '--broker', broker.mqttUrl]);
  onTestFinished(() => anonymous.kill());
  expect([await anonymous.ended, anonymous.output]).toEqual([
    1,
    expect.stringContaining("Give the room's account"),
  ]);
  early.signal('SIGTERM');
  expect([await early.ended, early.output]).toEqual([0, expect.stringContaining('The worker has stopped.')]);
});

describe.runIf(process.env.LONG_TESTS)('long', () => {
  it.each([
    ['paused', (worker) => worker.signal('SIGSTOP'), (worker) => worker.signal('SIGCONT')],
    ['cut off', (worker) => worker.proxy.silence(), (worker) => worker.proxy.restore()],
  ])('hears nothing more of a match from a worker that was %s', async (_how, stop, wake) => {
    const { broker, ana, first, second, owner, playsOn } = await cluster(600);
    const spy = await mqtt.connectAsync(broker.mqttUrl);
    onTestFinished(() => void spy.end(true));
    const oldStream = ana.stream();
    let frames = 0;
    await spy.on('message', () => frames++).subscribeAsync(oldStream);
    await playsOn();
    stop(first);
    await expect.poll(owner, PATIENT).toBe(second.id);
    const before = frames;
    expect(before).toBeGreaterThan(0);

    wake(first);
    await first.printed(/of its matches moved/);
    await playsOn();
    expect(frames).toBe(before);
    expect(await owner()).toBe(second.id);
  });

  it('hands over at SIGTERM, from one worker to the next and then to the front', async () => {
    const { front, first, second, owner, playsOn, result } = await cluster(8);
    for (const [leaving, heir] of [
      [first, second.id],
      [second, 'front'],
    ] as const) {
      leaving.signal('SIGTERM');
      expect(await leaving.ended).toBe(0);
      expect([await owner(), leaving.output]).toEqual([
        heir,
        expect.stringContaining('handed its matches over'),
      ]);
      await playsOn();
    }
    await front.expectStored(await result());
  });

  it.each(['SIGKILL', 'SIGTERM'] as const)('plays on while the front restarts after %s', async (signal) => {
    const { data, broker, front, ana, ben, first, second, owner, playsOn, result } = await cluster(12);
    const stream = ana.stream();
    front.signal(signal);
    await first.printed(/The front is away/);
    await playsOn();
    const next = await startFront(data, broker.environment);
    await next.expectStored(await result());
    expect([await owner(), ana.stream()]).toEqual([first.id, stream]);
    expect([...ana.links, ...ben.links]).not.toContain('closed');
    await expect
      .poll(async () => (await fetch(`${next.url}metrics`)).text())
      .toContain('sala_players_online 2');

    // With nobody to take its matches, a worker still stops.
    await next.kill();
    first.signal('SIGTERM');
    expect([await first.ended, first.output]).toEqual([0, expect.stringContaining('did not answer')]);
    expect(second.output).not.toContain('Error');
  });

  it('moves nothing when the broker restarts', async () => {
    const { broker, front, first, owner, playsOn } = await cluster(600);
    await broker.stop();
    await first.printed(/Cut off/);
    await broker.start();
    await playsOn();
    expect(await owner()).toBe(first.id);
    expect(front.output).not.toContain('gone silent');
  });
});

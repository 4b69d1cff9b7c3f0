// Matches through the loss of the broker, and through a restart of Sala behind one that stays up.

import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { HOLD_MS } from '#common/protocol/limits.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { create } from '#sdk/index.ts';
import type { Mosquitto } from '../support/mosquitto.ts';
import { programOn, salaOn, testBroker } from '../support/outside-sala.ts';

const TABLE = 'clients/conquista/sala';

/** `away` lasts until the broker is back. */
async function playThrough(away: (mosquitto: Mosquitto, noticed: () => Promise<void>) => Promise<void>) {
  const mosquitto = await testBroker();
  const sala = await salaOn(mosquitto.settings);
  const [ana, ben] = [await programOn(mosquitto), await programOn(mosquitto)];
  await ana.keepAlive().ask(TABLE, { type: 'join', name: 'Ana', feed: true });
  await ben.keepAlive().ask(TABLE, { type: 'join', name: 'Ben' });
  ana.send(TABLE, { type: 'start' });
  await expect.poll(() => ana.view?.phase).toBe('playing');

  await away(mosquitto, async () => {
    await expect.poll(async () => (await fetch(`${sala.url}healthz`)).status).toBe(503);
    expect(await (await fetch(`${sala.url}metrics`)).text()).toContain('sala_broker_connected 0');
  });
  const { tick } = ana.view;
  await expect.poll(sala.isOpen).toBe(true);
  await expect.poll(() => ana.view.tick).toBeGreaterThan(tick + 30);
  await expect.poll(() => ana.view.players).toMatchObject([{ connected: true }, { connected: true }]);
  expect(ana.view.phase).toBe('playing');
  expect(sala.logged).toEqual([expect.stringMatching(/^Lost the broker/), expect.stringMatching(/is back/)]);
  const overview = await fetch(`${sala.url}api/host`, {
    headers: { Authorization: `Bearer ${sala.hostToken}` },
  });
  expect((await overview.json()).warnings.filter(({ seconds }) => seconds > HOLD_MS / 2000)).toEqual([]);
}

describe.runIf(process.env.LONG_TESTS)('a match carries on', () => {
  it('after a broker that was down for longer than a seat is held', () =>
    playThrough(async (mosquitto, noticed) => {
      await mosquitto.stop();
      await noticed();
      // The length of the outage is what is being tried.
      await sleep(HOLD_MS + 2000);
      await mosquitto.start();
    }));

  it('after a broker that froze', () =>
    playThrough(async (mosquitto, noticed) => {
      mosquitto.freeze();
      await noticed();
      mosquitto.thaw();
    }));

  it('for the exported client, under a prefix, when Sala restarts and the connection does not', async () => {
    const mosquitto = await testBroker({ prefixes: ['a'] });
    const [outside, dataFolder] = [{ ...mosquitto.settings, prefix: 'a' }, await scratchData()];
    const before = await salaOn(outside, { dataFolder });
    const player = await create('conquista', {
      broker: mosquitto.mqttUrl,
      prefix: 'a',
      settings: { timeLimit: 0.05 },
    });
    onTestFinished(() => player.leave());
    await player.addBot(1);
    const restart = vi.fn(async () => {
      await before.close();
      await salaOn(outside, { dataFolder });
    });
    const result = await player.play(() => (restart.mock.calls.length === 0 ? restart() : undefined));
    expect([result.ending, restart.mock.calls.length]).toEqual(['time', 1]);
  });
});

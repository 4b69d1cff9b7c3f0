// A Sala that keeps its outside broker behind its own listeners.

import { expect, it, onTestFinished } from 'vitest';
import { salaOn, testBroker } from '../support/outside-sala.ts';
import { Program } from '../support/program.ts';

it('asks for the password itself, keeps inboxes from wildcards, and says goodbye', async () => {
  const { settings } = await testBroker({ password: 'known to no player' });
  const outside = { ...settings, webSocketUrl: undefined, prefix: 'a', relay: true };
  const sala = await salaOn(outside, { password: 'sesame' });
  expect([sala.logged, sala.broker]).toEqual([[], undefined]);
  await expect(Program.connect(sala.mqttUrl, { reconnectPeriod: 0 })).rejects.toThrow(/not authorized/i);

  const login = { username: 'any', password: 'sesame', reconnectPeriod: 0 };
  const [ana, spy] = [
    await Program.connect(sala.webSocketUrl, login),
    await Program.connect(sala.mqttUrl, login),
  ];
  onTestFinished(async () => void (await Promise.all([ana.close(), spy.close()])));
  await spy.follow('#');
  expect(await ana.ask('clients/noodle/sala', { type: 'join', name: 'Ana' })).toMatchObject({
    type: 'joined',
  });
  await expect
    .poll(() => spy.json('clients/noodle/players').at(-1)?.players)
    .toMatchObject([{ name: 'Ana' }]);
  expect(spy.heard.filter(({ topic }) => /inbox|sala/.test(topic))).toEqual([]);

  await sala.close();
  await expect.poll(() => ana.json().at(-1).type).toBe('closing');
});

it('still refuses a broker that anyone can connect to and read', async () => {
  const { url } = (await testBroker({ open: true })).settings;
  await expect(salaOn({ url, relay: true })).rejects.toThrow('Let only the room connect to it');
});

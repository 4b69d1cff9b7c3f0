import mqtt from 'mqtt';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectOutside, type Outside } from '#broker/outside/bus.ts';
import type { OutsideSettings } from '#broker/outside/settings.ts';
import { MAX_PACKET_BYTES } from '#common/protocol/limits.ts';
import { testBroker } from '../support/outside-sala.ts';

const COMMANDS = 'clients/lobby/sala';

function link(settings: OutsideSettings): { outside: Outside; lines: string[] } {
  const lines: string[] = [];
  const log = pino({}, { write: (line) => lines.push(JSON.parse(line).msg) });
  const outside = connectOutside({ ...settings, log });
  onTestFinished(() => outside.close());
  return { outside, lines };
}

function listen({ bus }: Outside, filter: string): string[] {
  const heard: string[] = [];
  bus.subscribe(filter, (_topic, payload) => heard.push(Buffer.from(payload).toString()));
  return heard;
}

describe('the bus on an outside broker', () => {
  it.each(['mqtt', 'ws', 'mqtts', 'wss'])('carries small and large messages over %s', async (scheme) => {
    const { settings, mqttUrl, webSocketUrl } = await testBroker({ tls: /^(mqtt|ws)s$/.test(scheme) });
    const url = new URL(scheme.startsWith('ws') ? webSocketUrl : mqttUrl);
    const { outside } = link({ ...settings, url, prefix: 'a' });
    await outside.reached;
    const heard = listen(outside, 'sala/trial');
    // An idle Mosquitto 2.0.11 writes only some 40 kB a second to a WebSocket.
    const sent = ['one', 'x'.repeat(scheme.startsWith('ws') ? 20_000 : 900_000), 'three'];
    for (const message of sent) outside.bus.publish('sala/trial', message);
    await expect.poll(() => heard.length).toBe(3);
    expect(heard).toEqual(sent);
  });

  it('points to the scheme when the port is that of another listener', async () => {
    const { settings, mqttUrl, webSocketUrl } = await testBroker();
    for (const [scheme, address] of [
      ['ws', mqttUrl],
      ['mqtts', mqttUrl],
      ['mqtt', webSocketUrl],
    ]) {
      const { outside, lines } = link({ ...settings, url: new URL(address.replace(/^\w+/, scheme)) });
      await outside.missed;
      expect(lines).toEqual([expect.stringContaining(`Check that this port is its ${scheme}:// listener.`)]);
    }
  });

  it('gives each handler a message once, however the filters overlap', async () => {
    const { outside } = link((await testBroker()).settings);
    await outside.reached;
    const heard = ['sala/a/b', 'sala/+/b', 'sala/a/+', 'sala/a/b/#'].map((filter) => listen(outside, filter));
    await outside.subscribed();
    for (const message of ['first', 'last']) outside.bus.publish('sala/a/b', message);
    await expect.poll(() => heard[0]).toContain('last');
    for (const one of heard) expect(one).toEqual(['first', 'last']);
  });

  it('drops retained and oversized commands', async () => {
    const { settings, mqttUrl } = await testBroker();
    const client = await mqtt.connectAsync(mqttUrl);
    onTestFinished(() => client.endAsync(true));
    await client.publishAsync(COMMANDS, 'left behind', { retain: true, qos: 1 });
    const { outside } = link(settings);
    const heard = listen(outside, COMMANDS);
    await outside.reached;
    client.publish(COMMANDS, 'x'.repeat(MAX_PACKET_BYTES));
    client.publish(COMMANDS, 'live', { retain: true });
    await expect.poll(() => heard.length).toBeGreaterThan(0);
    expect(heard).toEqual(['live']);
  });

  it('subscribes again after a restart, sends nothing stale, and says so once', async () => {
    const mosquitto = await testBroker();
    const { outside, lines } = link(mosquitto.settings);
    const heard = listen(outside, 'sala/trial');
    await outside.reached;
    const changes: boolean[] = [];
    outside.onChange((connected) => changes.push(connected));
    await mosquitto.stop();
    await expect.poll(() => outside.connected).toBe(false);
    outside.bus.publish('sala/trial', 'stale');
    await mosquitto.start();
    await expect.poll(() => changes).toEqual([false, true]);
    outside.bus.publish('sala/trial', 'fresh');
    await expect.poll(() => heard).toEqual(['fresh']);
    expect(lines).toEqual([expect.stringMatching(/^Lost the broker/), expect.stringMatching(/is back/)]);
  });

  it('hangs up on a broker that has stopped reading, rather than hold all that is published', async () => {
    const mosquitto = await testBroker();
    const { outside, lines } = link(mosquitto.settings);
    await outside.reached;
    mosquitto.freeze();
    for (let count = 0; count < 40; count++) outside.bus.publish('sala/trial', Buffer.alloc(1e6));
    await expect.poll(() => lines).toEqual([expect.stringContaining('stopped reading')]);
    mosquitto.thaw();
    await expect.poll(() => outside.connected).toBe(true);
  });

  it.runIf(process.env.LONG_TESTS)('notices a link that has gone dead', async () => {
    const mosquitto = await testBroker();
    const { outside, lines } = link(mosquitto.settings);
    await outside.reached;
    mosquitto.freeze();
    await expect.poll(() => lines).toEqual([expect.stringContaining('does not answer')]);
    expect(outside.connected).toBe(false);
  });

  it('names what was refused, and never the password', async () => {
    const { settings, webSocketUrl } = await testBroker({ tls: true, password: 'for players' });
    const refusal = (changes: Partial<OutsideSettings>): Promise<unknown> =>
      link({ ...settings, ...changes }).outside.reached.then(undefined, (error) => error.message);
    expect(await refusal({ password: 'a wrong one' })).toBe(
      `the broker at ${settings.url} refused SALA_BROKER_USERNAME and SALA_BROKER_PASSWORD`,
    );
    expect(await refusal({ username: undefined, password: undefined })).toContain('wants credentials');
    expect(await refusal({ ca: undefined })).toContain('--broker-ca');
    expect(await refusal({ ca: undefined, url: new URL(webSocketUrl) })).toContain('--broker-ca');
  });
});

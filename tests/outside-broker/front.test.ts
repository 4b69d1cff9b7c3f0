// What is particular to a Sala on an outside broker: its start, its prefix and its broker's access rules.

import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Aedes } from 'aedes';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { addressWarnings, brokerInfo } from '#broker/outside/address.ts';
import { connectOutside } from '#broker/outside/bus.ts';
import { mosquittoRules } from '#broker/outside/mosquitto-rules.ts';
import { wildcardsFor } from '#broker/outside/wildcards.ts';
import { inputTopic, playerIdOf, signedInbox } from '#common/protocol/proofs.ts';
import { listen } from '#room/http/listen.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { programOn, salaOn, testBroker } from '../support/outside-sala.ts';

const LOBBY = 'clients/lobby/sala';
const long = it.runIf(process.env.LONG_TESTS);
const health = async ({ url }: { url: string }): Promise<number> => (await fetch(`${url}healthz`)).status;

describe('a prefix', () => {
  it('takes one of two Salas that start at once, refuses a third, and leaves another prefix alone', async () => {
    const mosquitto = await testBroker({ prefixes: ['a', 'b'] });
    const [a, b] = ['a', 'b'].map((prefix) => ({ ...mosquitto.settings, prefix }));
    const [first, second, other] = await Promise.allSettled([salaOn(a), salaOn(a), salaOn(b)]);
    expect([[first.status, second.status].sort(), other.status]).toEqual([
      ['fulfilled', 'rejected'],
      'fulfilled',
    ]);

    const [ana, twin] = await Promise.all(['a/', 'b/'].map((root) => programOn(mosquitto, { root })));
    await ana.ask(LOBBY, { type: 'hello', name: 'Ana' });
    await expect(salaOn(a)).rejects.toThrow(/another Sala is already running .* under the prefix a\./);
    expect(await twin.ask(LOBBY, { type: 'hello', name: 'Ana' })).toMatchObject({ online: ['Ana'] });
    await ana.ask(LOBBY, { type: 'ping' });
    expect(ana.json().map(({ type }) => type)).toEqual(['welcome', 'pong']);
  });

  long('goes to the first of two that wait for a broker that is down', async () => {
    const mosquitto = await testBroker();
    await mosquitto.stop();
    const [first, second] = [await salaOn(mosquitto.settings), await salaOn(mosquitto.settings)];
    expect([await health(first), await health(second)]).toEqual([503, 503]);
    await mosquitto.start();
    expect((await second.failed).message).toMatch(/^another Sala .* with no prefix/);
    await expect.poll(() => health(first)).toBe(200);
    expect(await health(second)).toBe(503);
    expect(first.logged).toEqual([
      expect.stringMatching(/^Cannot reach/),
      expect.stringMatching(/has answered/),
    ]);
  });
});

describe("the broker's rules", () => {
  it('stop the start when there are none, or draw a warning if that is allowed, as does a WebSocket address that is not known', async () => {
    const mosquitto = await testBroker({ open: true });
    const ana = await programOn(mosquitto);
    const hello = JSON.stringify({ type: 'hello', name: 'Stale', key: ana.key, inbox: ana.inbox });
    await ana.client.publishAsync(LOBBY, hello, { retain: true, qos: 1 });
    const { url } = mosquitto.settings;
    await expect(salaOn({ url })).rejects.toThrow(/read commands.*wildcard.*forge.*--allow-leaky-broker 127/);
    const sala = await salaOn({ url, allowLeaks: true });
    expect(sala.logged).toEqual([
      expect.stringContaining('an anonymous client can read commands'),
      expect.stringContaining('pages will try ws://127.0.0.1:9001/'),
    ]);
    expect(await ana.ask(LOBBY, { type: 'hello', name: 'Ana' })).toMatchObject({ online: ['Ana'] });
    expect(ana.json()).toHaveLength(1);
  });

  long.each([
    ['with no account', '', undefined],
    ['under a prefix', 'a', undefined],
    ['with the password', '', 'sesame'],
    ['with the password, under a prefix', 'a', 'sesame'],
  ])('as shipped keep a player %s to its own side of each topic', async (_who, prefix, password) => {
    const mosquitto = await testBroker({ password, prefixes: [prefix] });
    const root = prefix && `${prefix}/`;
    const commands = ['clients/g/sala', 'clients/g/sala/K', 'clients/g/classic/a/b', 'i/x'];
    const lobby = ['matches', 'online', 'changes', 'chat'].map((leaf) => `clients/lobby/${leaf}`);
    const tables = ['players', 'new_player', 'chat'].flatMap((leaf) => [
      `clients/g/${leaf}`,
      `clients/g/${leaf}/K`,
    ]);
    const news = [...lobby, ...tables, 'clients/inbox/x', 's/x', 'w/g/K'];
    const all = ['sala/x', 'sala/s/x', 'sala/i/x', ...news, ...commands, 'w/g/last', 'i/last'];

    const room = connectOutside({ ...mosquitto.settings, prefix, log: pino({ level: 'silent' }) });
    const written: string[] = [];
    room.bus.subscribe('#', (topic, payload) => payload.length > 0 && written.push(topic));
    await room.reached;
    const player = await programOn(mosquitto, { root, username: password && 'sala', password });
    // The refusal of a filter is an error to MQTT.js.
    for (const topic of all) await player.follow(topic).catch(() => undefined);
    for (const topic of all) room.bus.publish(topic, '');
    for (const topic of all) player.send(topic, {});
    await expect.poll(() => written).toEqual([...commands, 'i/last']);
    await expect.poll(() => player.heard.map(({ topic }) => topic)).toEqual([...news, 'w/g/last']);
    await room.close();
    expect((await salaOn({ ...mosquitto.settings, prefix }, { password })).logged).toEqual([]);
  });

  it.each(['', 'a', 'a/b'])(
    'as shipped let no filter reach what is secret, under the prefix %j',
    async (prefix) => {
      const mosquitto = await testBroker({ prefixes: ['a', 'a/b'] });
      const root = prefix && `${prefix}/`;
      const closed = [LOBBY, 'clients/g/sala/K', 'clients/g/classic/a/b', 'i/x', 'sala/to/x', 'sala/claim'];
      const named = ['clients/inbox/x', 's/x'];
      const room = connectOutside({ ...mosquitto.settings, prefix, log: pino({ level: 'silent' }) });
      onTestFinished(() => room.close());
      await room.reached;
      const spy = await programOn(mosquitto);
      const filters = [...closed, ...named].flatMap((topic) => wildcardsFor('', root + topic));
      const open = `${root}clients/+/players/#`;
      await Promise.allSettled(
        [...filters, ...closed.map((topic) => root + topic), open].map((filter) => spy.follow(filter)),
      );
      for (const topic of [...closed, ...named, 'clients/g/players']) room.bus.publish(topic, '');
      await expect.poll(() => spy.heard.map(({ topic }) => topic)).toEqual([`${root}clients/g/players`]);
    },
  );

  it.each([
    ['clients/inbox/+', ''],
    ['+/clients/inbox/+', 'a'],
  ])('stop the start when an ACL file lets players read %s', async (filter, prefix) => {
    const { settings } = await testBroker({ acl: `topic read ${filter}\nuser room\ntopic readwrite #\n` });
    await expect(salaOn({ ...settings, prefix })).rejects.toThrow(
      "lets an anonymous client read others' inboxes or live streams with a wildcard. Give",
    );
  });

  it('stop the start when the broker hangs up over one wildcard and grants another', async () => {
    const aedes = await Aedes.createBroker({
      authorizeSubscribe: (_client, wanted, done) =>
        done(wanted.topic === '#' ? new Error('No') : null, wanted),
    });
    const server = createServer(aedes.handle);
    onTestFinished(() => aedes.close(() => server.close()));
    const port = await listen(server, { listener: 'mqtt', host: '127.0.0.1', port: 0 });
    await expect(salaOn({ url: new URL(`mqtt://127.0.0.1:${port}`) })).rejects.toThrow('with a wildcard');
  });

  long('that do not cover the prefix draw a warning that says how to make them', async () => {
    const { logged } = await salaOn({ ...(await testBroker()).settings, prefix: 'a' });
    expect(logged[0]).toMatch(/did not carry .* sala mosquitto-rules a$/);
  });

  it("as shipped give nobody the room's or another account without its password", async () => {
    const mosquitto = await testBroker();
    for (const username of ['room', 'sala', 'other']) {
      for (const password of [undefined, '', 'wrong']) {
        const login = { username, password, reconnectPeriod: 0 };
        await expect(programOn(mosquitto, login)).rejects.toThrow(/not authorized/i);
      }
    }
  });

  it('are shipped as the command prints them', async () => {
    const shipped = await readFile(new URL('../../deploy/mosquitto/sala.json', import.meta.url), 'utf8');
    expect(JSON.parse(shipped)).toEqual(JSON.parse(mosquittoRules([''])));
  });

  long('must agree with --password, and know the account of the room', async () => {
    const [free, locked] = await Promise.all([testBroker(), testBroker({ password: 'sesame' })]);
    await expect(salaOn(free.settings, { password: 'sesame' })).rejects.toThrow('would keep nobody out');
    await expect(salaOn(locked.settings, { password: 'barley' })).rejects.toThrow('needs a user "sala"');
    await expect(salaOn({ url: free.settings.url })).rejects.toThrow("Give the room's account");
    expect((await salaOn(locked.settings)).logged[0]).toContain('players need --password');
  });
});

it('lets nobody who can read an inbox steer or answer for another, and tells the page no secret', async () => {
  const mosquitto = await testBroker();
  const pageFolder = await scratchData();
  await writeFile(join(pageFolder, 'index.html'), '<head></head>');
  const sala = await salaOn(mosquitto.settings, { pageFolder });
  const [ana, spy] = [await programOn(mosquitto), await programOn(mosquitto)];
  const inbox = signedInbox(ana.key, ana.inbox);
  const topic = `clients/inbox/${inbox}`;
  await Promise.all([ana.follow(topic), spy.follow(topic)]);
  ana.send('clients/noodle/sala', { type: 'join', name: 'Ana', stream: true, inbox });
  await expect.poll(() => spy.json(topic)).toMatchObject([{ type: 'joined' }]);

  const [{ input }] = spy.json(topic);
  const real = inputTopic(playerIdOf(ana.key), input);
  expect(
    spy.heard.filter(
      ({ payload }) => payload.includes(real.slice(2)) || payload.includes(playerIdOf(ana.key)),
    ),
  ).toEqual([]);
  spy.send(LOBBY, { type: 'ping', inbox, sole: true });
  spy.send(LOBBY, { type: 'ping', inbox, key: undefined });
  spy.client.publish(`clients/raycast/classic/${inbox}/${spy.key}`, '');
  await spy.ask(LOBBY, { type: 'ping' });
  ana.send(LOBBY, { type: 'ping', inbox });
  await expect.poll(() => ana.json(topic).at(-1).type).toBe('pong');
  expect(ana.heard).toHaveLength(2);

  const page = await fetch(sala.url);
  const port = new URL(mosquitto.webSocketUrl).port;
  expect(page.headers.get('content-security-policy')).toContain(`connect-src 'self' ws://*:${port};`);
  const told = await Promise.all(
    ['', 'api/server', 'asyncapi.json'].map(async (path) => (await fetch(sala.url + path)).text()),
  );
  for (const text of told) {
    expect(text).toContain(port);
    expect(text).not.toContain(mosquitto.settings.password);
  }
  const [refusal] = await once(new WebSocket(`${sala.url}mqtt`, 'mqtt'), 'error');
  expect(refusal.message).toContain('404');
});

it.each([
  ['mqtt://broker.test', 'ws://broker.test:9001/', 2],
  ['mqtts://[::1]:8884', 'wss://[::1]:9001/', 1],
  ['wss://broker.test/mqtt?token=hush', 'wss://broker.test/mqtt', 0],
])('sends the https pages of a Sala on %s to %s, with %i warnings', (address, webSocketUrl, warnings) => {
  const settings = { url: new URL(address) };
  expect(brokerInfo(settings).webSocketUrl).toBe(webSocketUrl);
  expect(addressWarnings(settings, true)).toHaveLength(warnings);
});

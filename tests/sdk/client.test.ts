// The published client, against the real server.

import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { generate, type IConnectPacket, parser } from 'mqtt-packet';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { create, join, type Refusal, SalaError, type View, watch } from '#sdk/index.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';

const idle = (): void => undefined;
const SHORT = { timeLimit: 0.05 };

let sala: TestSala;
let broker = '';
beforeAll(async () => {
  sala = await startTestSala();
  broker = sala.mqttUrl;
});
afterAll(() => sala.close());

describe.concurrent('in a match', () => {
  test('it plays two rounds with the map, sends orders and hears refusals', async () => {
    const refusals: Refusal[] = [];
    const onRefusal = (refusal: Refusal): void => void refusals.push(refusal);
    const player = await create('conquista', { broker, name: 'Ana', settings: SHORT, onRefusal });
    await player.addBot(1);
    player.send({ type: 'upgrade', city: 0 });

    let last: View<'conquista'> | undefined;
    const first = await player.play((view, map) => {
      const { cities } = view.state;
      expect(map.cities.map(({ x }) => x)).toEqual(cities.map(({ x }) => x));
      const theirs = cities.find(({ owner }) => owner !== player.seat);
      if (!last && theirs) player.send({ type: 'upgrade', city: theirs.id });
      last = view;
    });
    expect(last?.phase).toBe('playing');
    expect(first.ranking).toContainEqual(expect.objectContaining({ name: 'Ana', seat: player.seat }));
    expect(refusals.map(({ code }) => code)).toEqual(['not_playing', 'not_your_city']);

    expect((await player.play(idle)).id).not.toBe(first.id);
    await player.leave();
    await expect(player.play(idle)).rejects.toMatchObject({ code: 'left' });
  });

  test('an input that crosses with the end of the round is not reported', async () => {
    const codes: string[] = [];
    const player = await create('noodle', { broker, onRefusal: ({ code }) => void codes.push(code) });
    await player.addBot(1);
    // They are so close together that some reach the room after the samurai has caught the ninja.
    let timer: NodeJS.Timeout | undefined;
    await player.play(() => {
      if (!timer) player.input({ move: 2 });
      timer ??= setInterval(() => player.input({ move: -1 }), 10);
    });
    clearInterval(timer);
    await player.leave();
    expect(codes).not.toContain('not_playing');
    expect(codes).toContain('bad_message');
  });

  test('an error in think rejects play, and a second play at once is refused', async () => {
    const player = await create('noodle', { broker: sala.webSocketUrl });
    await player.addBot();
    const round = player.play(() => Promise.reject(new Error('my own bug')));
    await expect(player.play(idle)).rejects.toMatchObject({ code: 'already_playing' });
    await expect(round).rejects.toThrow('my own bug');
    await player.leave();
  });

  test('it returns to its seat and its round after a restart', async () => {
    const dataFolder = await mkdtemp(joinPath(tmpdir(), 'sala-kit-'));
    const before = await startTestSala({ dataFolder });
    const player = await create('conquista', { broker: before.mqttUrl, settings: SHORT });
    await player.addBot(1);
    let after: TestSala | undefined;
    let lastTick = 0;
    let stoppedAt = 0;
    const result = await player.play(async ({ tick }) => {
      lastTick = tick;
      if (after) return;
      stoppedAt = tick;
      await before.close();
      after = await startTestSala({ dataFolder, mqttPort: before.mqttPort });
    });
    expect(result.ending).toBe('time');
    expect(lastTick).toBeGreaterThan(stoppedAt);
    await player.leave();
    await after?.close();
    await rm(dataFolder, { recursive: true });
  });

  test('it says so when the server comes back without its match', async () => {
    const before = await startTestSala();
    const player = await create('noodle', { broker: before.mqttUrl });
    const failure = player.play(idle).catch((error) => error);
    await before.close();
    const after = await startTestSala({ mqttPort: before.mqttPort });
    expect(await failure).toMatchObject({ code: 'no_such_match' });
    await after.close();
  });

  test('it gives up on a server that stays away', async () => {
    const brief = await startTestSala();
    const player = await join('noodle', { broker: brief.mqttUrl, patience: 0.5 });
    const failure = player.play(idle).catch((error) => error);
    await brief.close();
    expect(await failure).toMatchObject({ code: 'offline', message: expect.stringContaining('0.5 s') });
    await player.leave();
  });

  test('the same key takes over the seat', async () => {
    const me = { broker, name: 'Twin', key: 'a-key-that-two-share' };
    const first = await create('raycast', me);
    const failure = first.play(idle).catch((error) => error);
    const second = await join('raycast', { ...me, match: first.match });
    expect(await failure).toMatchObject({ code: 'replaced' });
    expect(second.seat).toBe(first.seat);
    await second.leave();
  });

  test('a spectator follows a match until it is removed', async () => {
    const player = await create('noodle', { broker, title: 'On show' });
    const titles = new Set<string>();
    for await (const { title } of watch('noodle', { broker, match: player.match })) {
      titles.add(title);
      await player.leave();
    }
    expect([...titles]).toEqual(['On show']);
  });

  test('what the room refuses is thrown with its code', async () => {
    const owner = await create('raycast', { broker, name: 'Owner', seats: 2 });
    const { match } = owner;
    await expect(join('raycast', { broker, match, name: 'OWNER' })).rejects.toMatchObject({
      code: 'name_taken',
    });
    const guest = await join('raycast', { broker, match });
    await expect(guest.addBot()).rejects.toMatchObject({ code: 'not_owner' });
    await expect(owner.addBot()).rejects.toMatchObject({ code: 'match_full' });
    await expect(create('raycast', { broker, map: 'none' })).rejects.toMatchObject({ code: 'no_such_map' });
    await expect(watch('raycast', { broker, match: 'NOWHERE' }).next()).rejects.toMatchObject({
      code: 'no_such_match',
    });
    await Promise.all([owner.leave(), guest.leave()]);
  });
});

test.each([{ broker: 'localhost' }, { match: 'a/#' }, { key: 'short' }, { patience: -1 }])(
  '%j is refused',
  async (option) => {
    const error = await join('noodle', { broker, ...option }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SalaError);
    expect(error).toMatchObject({
      code: 'bad_option',
      message: expect.stringContaining(Object.keys(option)[0]),
    });
  },
);

test('it sends SALA_PASSWORD, and says why a broker turns it away or is not there', async () => {
  let hello: IConnectPacket | undefined;
  const server = createServer((socket) => {
    const packets = parser().on('packet', (packet) => {
      hello = packet as IConnectPacket;
      socket.end(generate({ cmd: 'connack', returnCode: 4, sessionPresent: false }));
    });
    socket.on('data', (bytes) => packets.parse(bytes)).on('error', idle);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `mqtt://127.0.0.1:${(server.address() as AddressInfo).port}`;
  vi.stubEnv('SALA_BROKER', url).stubEnv('SALA_PASSWORD', 'sesame');
  onTestFinished(() => void vi.unstubAllEnvs());

  await expect(join('noodle')).rejects.toThrow(/Bad username or password/);
  expect(`${hello?.password}`).toBe('sesame');
  await once(server.close(), 'close');
  await expect(join('noodle')).rejects.toThrow(`cannot reach Sala at ${url} (ECONNREFUSED)`);
});

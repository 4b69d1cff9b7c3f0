import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { MAX_CLIENT_ID_LENGTH, MAX_FILTER_LENGTH, MAX_SUBSCRIPTIONS } from './limits.ts';
import { LISTENERS, type Peer, startTestBroker, type TestBroker } from './testing/test-broker.ts';

const COMMANDS = [
  'clients/lobby/sala',
  'clients/chess/sala',
  'clients/chess/sala/K7QD',
  'i/secret',
  'clients/chess/classic/ana12345/her-key',
];
const PUBLIC = ['clients/lobby/matches', 'clients/chess/players', 'clients/chess/new_player/K7QD'];
const EXACT = ['clients/inbox/ana12345', 'clients/inbox/players', 's/secret', 'w/chess/main'];
const UNKNOWN = [
  'elsewhere',
  'clients/chess',
  'clients/inbox/ana12345/more',
  '$SYS/x/heartbeat',
  'clients/chess/classic/ana12345',
  'clients/chess/classic/ana12345/her-key/more',
  'clients/inbox/classic/ana12345/her-key',
];
const EVERY_TOPIC = [...COMMANDS, ...PUBLIC, ...EXACT, ...UNKNOWN];

/** All that a peer has been sent so far. Order holds, so nothing earlier can still be on its way. */
async function heardInAll(broker: TestBroker, { client, heard }: Peer): Promise<string[]> {
  const last = 'clients/inbox/the-last-word';
  await client.subscribeAsync(last);
  broker.bus.publish(last, '');
  await expect.poll(() => heard).toContain(`${last} `);
  return heard.slice(0, heard.indexOf(`${last} `));
}

describe.each(LISTENERS)('over %s', (listener) => {
  test('wildcards deliver public topics only, each once', async () => {
    const broker = await startTestBroker();
    const peer = await broker.connect(listener);
    await peer.client.subscribeAsync([
      '#',
      '+/+',
      'clients/+/+',
      'clients/inbox/#',
      's/+',
      'w/#',
      'i/secret/#',
      'clients/chess/classic/+/+',
    ]);
    for (const topic of COMMANDS) await peer.client.publishAsync(topic, 'key', { qos: 1 });
    for (const topic of EVERY_TOPIC) broker.bus.publish(topic, 'x');
    expect(await heardInAll(broker, peer)).toEqual(PUBLIC.map((topic) => `${topic} x`));
  });

  test('an exact subscription reads its own topic, and a refused one leaves the connection working', async () => {
    const broker = await startTestBroker();
    const peer = await broker.connect(listener);
    for (const topic of [...COMMANDS, ...UNKNOWN, '$SYS/#', `${'x'.repeat(MAX_FILTER_LENGTH)}/#`]) {
      await expect(peer.client.subscribeAsync(topic), topic).rejects.toThrow('Subscribe error');
    }
    await peer.client.subscribeAsync(EXACT, { qos: 2 });
    for (const topic of [...EVERY_TOPIC, 'clients/inbox/somebody']) broker.bus.publish(topic, 'x');
    expect(await heardInAll(broker, peer)).toEqual(EXACT.map((topic) => `${topic} x`));
  });

  test.each([0, 1, 2] as const)('at QoS %i a client writes commands and nothing else', async (qos) => {
    const broker = await startTestBroker();
    const [reader, writer] = [await broker.connect(listener), await broker.connect(listener)];
    await reader.client.subscribeAsync(['#', ...PUBLIC, ...EXACT]);
    for (const topic of EVERY_TOPIC.toReversed()) await writer.client.publishAsync(topic, 'x', { qos });
    await expect.poll(() => broker.commands).toEqual(COMMANDS.toReversed().map((topic) => `${topic} x`));
    expect(await heardInAll(broker, reader)).toEqual([]);
    expect(writer.client.connected).toBe(true);
  });
});

test('$SYS is no way to disconnect another client', async () => {
  const broker = await startTestBroker();
  const ana = await broker.connect('mqtt', { clientId: 'ana' });
  const other = await broker.connect('mqtt');
  await other.client.publishAsync('$SYS/another-broker/new/clients', 'ana', { qos: 2 });
  expect(await heardInAll(broker, ana)).toEqual([]);
});

test('a retained message is passed on once if it is a command, and never kept', async () => {
  const broker = await startTestBroker();
  const peer = await broker.connect('mqtt');
  for (const topic of EVERY_TOPIC) await peer.client.publishAsync(topic, 'x', { qos: 2, retain: true });
  await peer.client.subscribeAsync(['#', ...PUBLIC, ...EXACT]);
  expect(await heardInAll(broker, peer)).toEqual([]);
  expect(broker.commands).toHaveLength(COMMANDS.length);
});

test.each(['clients/chess/players', 'clients/chess/sala'])(
  'a will on %s is never published',
  async (topic) => {
    const broker = await startTestBroker();
    const reader = await broker.connect('mqtt');
    await reader.client.subscribeAsync('#');
    const { client } = await broker.connect('mqtt', { will: { topic, payload: 'x', qos: 1, retain: true } });
    await client.subscribeAsync('s/alive');
    client.stream.destroy();
    await expect.poll(() => broker.bus.mayHaveListeners('s/alive')).toBe(false);
    expect(await heardInAll(broker, reader)).toEqual([]);
    expect(broker.commands).toEqual([]);
  },
);

test('a persistent session keeps neither subscriptions nor messages', async () => {
  const broker = await startTestBroker();
  const session = { clientId: 'returning', clean: false };
  const first = await broker.connect('mqtt', session);
  const topics = ['clients/chess/players', 'clients/chess/sala'];
  await expect(first.client.subscribeAsync(topics, { qos: 1 })).rejects.toThrow('Subscribe error');
  await first.client.endAsync();
  broker.bus.publish('clients/chess/players', 'while away');

  const second = await broker.connect('mqtt', session);
  await second.client.publishAsync('clients/chess/sala', 'key', { qos: 2 });
  broker.bus.publish('clients/chess/players', 'once back');
  expect(await heardInAll(broker, second)).toEqual([]);
});

test('a client id that is taken over hands on no subscription', async () => {
  const broker = await startTestBroker();
  const first = await broker.connect('mqtt', { clientId: 'same' });
  await first.client.subscribeAsync('s/secret');
  await Promise.all([once(first.client.stream, 'close'), broker.connect('ws', { clientId: 'same' })]);
  expect(broker.bus.mayHaveListeners('s/secret')).toBe(false);
});

test('client ids and subscriptions are limited', async () => {
  const broker = await startTestBroker();
  const clientId = 'x'.repeat(MAX_CLIENT_ID_LENGTH);
  await expect(broker.connect('mqtt', { clientId: `${clientId}x` })).rejects.toThrow('Identifier rejected');

  const { client } = await broker.connect('mqtt', { clientId });
  await client.subscribeAsync(Array.from({ length: MAX_SUBSCRIPTIONS }, (_, index) => `s/${index}`));
  await expect(client.subscribeAsync('s/more')).rejects.toThrow('Subscribe error');
  await client.unsubscribeAsync('s/0');
  await client.subscribeAsync('s/more');
  expect(broker.bus.mayHaveListeners('s/more')).toBe(true);
});

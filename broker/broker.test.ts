import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { connectRaw, wire } from './testing/raw-client.ts';
import { LISTENERS, startTestBroker } from './testing/test-broker.ts';

const COMMAND = 'clients/chess/sala';
const VIEW = 'clients/chess/players';
const INBOX = 'clients/inbox/ana12345';

function numbers(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

describe.each(LISTENERS)('over %s', (listener) => {
  test("the room's publishes arrive in order, across topics", async () => {
    const broker = await startTestBroker();
    const { client, heard } = await broker.connect(listener);
    await client.subscribeAsync({ '#': { qos: 1 }, [INBOX]: { qos: 2 }, 's/secret': { qos: 0 } });
    const sent = numbers(1500).map((n) => [[VIEW, INBOX, 's/secret'][n % 3] ?? '', `ñ${n}`] as const);
    for (const [topic, text] of sent) broker.bus.publish(topic, text);
    await expect.poll(() => heard).toEqual(sent.map((message) => message.join(' ')));
  });

  test('commands of mixed QoS arrive in order, though sent with CONNECT by a client that hangs up', async () => {
    const broker = await startTestBroker();
    const raw = await connectRaw(broker, listener);
    const publishes = numbers(300).map((n) =>
      wire.publish(COMMAND, `${n}`, ([2, 1, 0] as const)[n % 3], n + 1),
    );
    raw.send(wire.connect(), ...publishes, wire.disconnect());
    raw.hangUp();
    await expect.poll(() => broker.commands).toEqual(numbers(300).map((n) => `${COMMAND} ${n}`));
  });

  test('unsubscribing and subscribing again at once leaves the subscription in place', async () => {
    const broker = await startTestBroker();
    const raw = await connectRaw(broker, listener);
    raw.send(wire.connect(), wire.subscribe(INBOX), wire.unsubscribe(INBOX), wire.subscribe(INBOX));
    await expect
      .poll(() => raw.packets.map(({ cmd }) => cmd).sort())
      .toEqual(['connack', 'suback', 'suback', 'unsuback']);
    expect(broker.bus.mayHaveListeners(INBOX)).toBe(true);
  });

  test('closing first delivers what was just published, and ends even those that never spoke', async () => {
    const broker = await startTestBroker();
    const [silent, reader] = [await connectRaw(broker, listener), await connectRaw(broker, listener)];
    reader.send(wire.connect(), wire.subscribe(INBOX));
    await expect.poll(() => reader.packets).toHaveLength(2);
    broker.bus.publish(INBOX, 'closing');
    await Promise.all([broker.close(), silent.closed, reader.closed]);
    expect(reader.packets.at(-1)).toMatchObject({ topic: INBOX, payload: Buffer.from('closing') });
  });
});

test('each packet is one WebSocket frame, at QoS 0, with the very bytes given', async () => {
  const broker = await startTestBroker();
  const raw = await connectRaw(broker, 'ws');
  raw.send(wire.connect(), wire.subscribe('s/secret'));
  await expect.poll(() => raw.packets).toHaveLength(2);
  broker.bus.publish('s/secret', Uint8Array.of(9, 0, 255, 9).subarray(1, 3));
  await expect
    .poll(() => raw.packets[2])
    .toMatchObject({ qos: 0, retain: false, payload: Buffer.of(0, 255) });
  expect(raw.reads).toHaveLength(3);
});

test('mayHaveListeners follows subscriptions, and counts wildcards for public topics only', async () => {
  const broker = await startTestBroker();
  const topics = [VIEW, `${VIEW}/K7QD`, 'clients/lobby/matches', INBOX, COMMAND];
  const listened = (): string[] => topics.filter(broker.bus.mayHaveListeners);
  const { client } = await broker.connect('mqtt');
  expect(listened()).toEqual([]);
  await client.subscribeAsync('clients/+/players/#');
  expect(listened()).toEqual([VIEW, `${VIEW}/K7QD`]);
  await client.subscribeAsync('#');
  expect(listened()).toEqual([VIEW, `${VIEW}/K7QD`, 'clients/lobby/matches']);
  await client.unsubscribeAsync(['#', 'clients/+/players/#']);
  await client.subscribeAsync([INBOX, 'clients/+/players']);
  expect(listened()).toEqual([VIEW, INBOX]);
  client.stream.destroy();
  await expect.poll(listened).toEqual([]);
});

test('a handler that throws is logged, and the others carry on until they are stopped', async () => {
  const broker = await startTestBroker();
  const seen: string[] = [];
  broker.bus.subscribe('i/+', () => {
    throw new Error('a fault in the room');
  });
  const stop = broker.bus.subscribe('i/+', (topic) => seen.push(topic));
  const { client } = await broker.connect('mqtt');
  await client.publishAsync('i/secret', '', { qos: 1 });
  await client.publishAsync(COMMAND, '', { qos: 1 });
  stop();
  await client.publishAsync('i/later', '', { qos: 1 });
  expect(seen).toEqual(['i/secret']);
  expect(broker.logged.join()).toContain('a fault in the room');
  expect(broker.logged.join()).not.toContain('i/secret');
});

test('mosquitto_pub sends commands at every QoS, and mosquitto_sub watches without seeing them', async () => {
  const broker = await startTestBroker();
  const run = promisify(execFile);
  const address = ['-h', '127.0.0.1', '-p', `${broker.ports.mqtt}`];
  const watching = run('mosquitto_sub', [
    ...address,
    '-t',
    '#',
    '-t',
    '$SYS/#',
    '-t',
    COMMAND,
    '-v',
    '-C',
    '1',
  ]);
  await expect.poll(() => broker.bus.mayHaveListeners(VIEW)).toBe(true);

  for (const qos of ['0', '1', '2']) {
    await run('mosquitto_pub', [...address, '-q', qos, '-r', '-t', VIEW, '-m', 'forged']);
    await run('mosquitto_pub', [...address, '-q', qos, '-r', '-t', COMMAND, '-m', qos]);
  }
  await expect.poll(() => broker.commands).toEqual([`${COMMAND} 0`, `${COMMAND} 1`, `${COMMAND} 2`]);
  broker.bus.publish(VIEW, '{}');
  expect((await watching).stdout.trim()).toBe(`${VIEW} {}`);
});

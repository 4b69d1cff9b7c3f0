import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ConnectionCounter } from './connection-counter.ts';
import { INBOUND_BYTES, INBOUND_PACKETS, WARNINGS } from './limits.ts';
import { connectRaw, wire } from './testing/raw-client.ts';
import { LISTENERS, startTestBroker } from './testing/test-broker.ts';
import { Throttle } from './throttle.ts';
import { sparingly } from './warnings.ts';

const COMMAND = 'clients/chess/sala';

describe.each(LISTENERS)('over %s', (listener) => {
  test('a connection past the limit is told so, and a place that is freed is given again', async () => {
    const broker = await startTestBroker({ maxConnections: 60 });
    const [first] = await Promise.all(Array.from({ length: 60 }, () => broker.connect(listener)));
    await expect(broker.connect(listener)).rejects.toThrow('Server unavailable');
    expect(broker.logged.join()).toContain('all 60 connections are in use');

    await first.client.endAsync();
    await vi.waitFor(() => broker.connect(listener), { timeout: 20_000 });
  });

  test('a flood is slowed but not lost, and others are served meanwhile', async () => {
    const stopped = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => stopped.mockRestore());
    const broker = await startTestBroker();
    const { client } = await broker.connect(listener);
    const flooder = await connectRaw(broker, listener);
    flooder.send(wire.connect(), Buffer.concat(Array(INBOUND_PACKETS.burst).fill(wire.publish('i/x', ''))));
    await expect.poll(() => broker.commands.length).toBe(INBOUND_PACKETS.burst);
    expect(broker.logged.join()).toContain('Slowed the connection from 127.0.0.1');

    flooder.send(wire.publish(COMMAND, 'held'));
    for (const word of ['one', 'two']) await client.publishAsync(COMMAND, word, { qos: 1 });
    stopped.mockRestore();
    await expect
      .poll(() => broker.commands.slice(INBOUND_PACKETS.burst))
      .toEqual(['one', 'two', 'held'].map((word) => `${COMMAND} ${word}`));
  });

  test('without the password, nothing sent behind CONNECT is heard', async () => {
    const broker = await startTestBroker({ admits: (password) => password === 'añil' });
    const stranger = await connectRaw(broker, listener);
    stranger.send(wire.connect(), wire.publish(COMMAND, 'smuggled'), wire.subscribe('#'));
    await stranger.closed;
    expect(stranger.packets).toMatchObject([{ cmd: 'connack', returnCode: 5 }]);
    await expect(broker.connect(listener, { username: 'x', password: 'anil' })).rejects.toThrow(
      'Bad username',
    );

    const { client } = await broker.connect(listener, { username: 'x', password: 'añil' });
    await client.publishAsync(COMMAND, 'invited', { qos: 1 });
    expect(broker.commands).toEqual([`${COMMAND} invited`]);
  });
});

test.each([
  ['packets', [INBOUND_PACKETS.burst + INBOUND_PACKETS.perSecond, 0]],
  ['bytes', [0, INBOUND_BYTES.burst + INBOUND_BYTES.perSecond]],
])("a second's worth of %s too many is a second's rest", (_, [packets, bytes]) => {
  vi.useFakeTimers();
  const states: boolean[] = [];
  const throttle = new Throttle(() => states.push(throttle.resting));
  throttle.count(packets, bytes);
  vi.advanceTimersByTime(990);
  const early = [...states];
  vi.advanceTimersByTime(20);
  vi.useRealTimers();
  expect([early, states]).toEqual([[true], [true, false]]);
});

test('one address may take half of the connections, unless it is this machine', () => {
  const counter = new ConnectionCounter(8);
  const enter = (address: string, times: number) =>
    Array.from({ length: times }, () => counter.enter(address));
  expect(enter('192.0.2.1', 5).filter(Boolean)).toEqual(['that address has 4 connections']);
  counter.leave('192.0.2.1');
  expect(enter('::1', 6).filter(Boolean)).toEqual(['all 8 connections are in use']);
});

test('warnings are rationed, and those left out are counted', () => {
  vi.useFakeTimers();
  const lines: string[] = [];
  const warn = sparingly(pino({}, { write: (line) => lines.push(JSON.parse(line).msg) }));
  for (let count = 0; count < WARNINGS.burst + 100; count++) warn('Dropped.');
  vi.advanceTimersByTime(1000 / WARNINGS.perSecond);
  warn('Dropped.');
  vi.useRealTimers();
  expect(lines.slice(WARNINGS.burst)).toEqual(['Dropped. (100 such warnings were left out.)']);
});

import fc from 'fast-check';
import mqttPacket from 'mqtt-packet';
import { describe, expect, test, vi } from 'vitest';
import { Keepalive } from './keepalive.ts';
import { Message } from './mqtt/message.ts';
import { readPacket } from './mqtt/read-packet.ts';
import { connectRaw, wire } from './testing/raw-client.ts';
import { LISTENERS, startTestBroker } from './testing/test-broker.ts';

const COMMAND = 'clients/chess/sala';
const VIEW = 'clients/chess/players';
/** Around each size at which MQTT's length, or the WebSocket's, takes more bytes. */
const SIZES = [126, 128, 16_384, 65_536].flatMap((edge) =>
  Array.from({ length: 32 }, (_, less) => edge - less),
);

test.each([4, 5] as const)(
  'at version %i it writes the bytes that mqtt-packet writes, and they read back',
  (version) => {
    const sizes = fc.constantFrom(0, 2 ** 21, ...SIZES);
    const topics = fc.string({ unit: 'grapheme', minLength: 1 }).filter((topic) => !/[+#\0]/.test(topic));
    fc.assert(
      fc.property(
        topics,
        sizes,
        fc.option(fc.uint8Array({ maxLength: 256, size: 'max' })),
        (topic, size, data) => {
          const payload = `ñ${'x'.repeat(size)}`;
          const correlationData = data ? Buffer.from(data) : undefined;
          const expected = mqttPacket.generate(
            {
              cmd: 'publish',
              topic,
              payload,
              qos: 0,
              dup: false,
              retain: false,
              properties: data ? { correlationData } : {},
            },
            { protocolVersion: version },
          );
          for (const body of [payload, Buffer.from(payload)]) {
            const message = new Message(topic, body, correlationData);
            expect((version === 5 ? message.at5(0) : message.before5).packets.equals(expected)).toBe(true);
          }
          const read = readPacket(expected, version);
          expect([read.topic, `${read.payload}` === payload]).toEqual([topic, true]);
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  },
);

describe.each(LISTENERS)('over %s', (listener) => {
  test('a stock client gets a payload of every size', async () => {
    const broker = await startTestBroker();
    const { client, heard } = await broker.connect(listener);
    await client.subscribeAsync(VIEW);
    for (const size of SIZES) {
      broker.bus.publish(VIEW, 'x'.repeat(size));
      await new Promise((resolve) => client.once('message', resolve));
    }
    expect(heard.map(({ length }) => length - VIEW.length - 1)).toEqual(SIZES);
  });

  test('a command overtakes neither a subscription nor a command at QoS 1', async () => {
    const broker = await startTestBroker();
    broker.bus.subscribe(COMMAND, (_topic, payload) => broker.bus.publish('s/echo', payload));
    const raw = await connectRaw(broker, listener);
    raw.send(wire.connect());
    await expect.poll(() => raw.packets).toHaveLength(1);
    const say = (word: string, qos = 0) => wire.publish(COMMAND, word, qos);
    raw.send(say('unheard'), wire.subscribe('s/echo'), say('a'), say('b', 1), say('c'));
    await expect
      .poll(() => raw.packets.flatMap(({ payload }) => (payload ? `${payload}` : [])))
      .toEqual(['a', 'b', 'c']);
  });
});

test('the keepalive runs out one and a half intervals after the last packet', () => {
  vi.useFakeTimers();
  const keepalive = new Keepalive();
  const expiries: number[] = [];
  keepalive.start(10, () => expiries.push(performance.now() - keepalive.heardAt));
  for (let packets = 0; packets < 5; packets++) {
    vi.advanceTimersByTime(14_000);
    keepalive.heardAt = performance.now();
  }
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  expect(expiries).toEqual([15_000]);
});

import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_PACKET_BYTES } from '#common/protocol/limits.ts';
import { MAX_FRAME_BYTES } from './limits.ts';
import { connectRaw, wire } from './testing/raw-client.ts';
import { LISTENERS, startTestBroker } from './testing/test-broker.ts';

const COMMAND = 'clients/chess/sala';
const VIEW = 'clients/chess/players';

/** A publish whose header declares `length`. Its topic comes with two bytes of length. */
function publishOf(length: number): Buffer {
  return wire.publish(COMMAND, 'x'.repeat(length - 2 - COMMAND.length));
}

describe.each(LISTENERS)('over %s', (listener) => {
  test('a packet of 64 KiB gets through in pieces', async () => {
    const broker = await startTestBroker();
    const raw = await connectRaw(broker, listener);
    const bytes = Buffer.concat([wire.connect(), publishOf(MAX_PACKET_BYTES)]);
    for (let at = 0; at < bytes.length; at += 1000) raw.send(bytes.subarray(at, at + 1000));
    await expect.poll(() => broker.commands.map(({ length }) => length)).toEqual([MAX_PACKET_BYTES - 1]);
  });

  test.each([true, false])('a header that declares more closes it (after CONNECT: %s)', async (connected) => {
    const broker = await startTestBroker();
    const raw = await connectRaw(broker, listener);
    if (connected) raw.send(wire.connect());
    await expect.poll(() => raw.packets).toHaveLength(connected ? 1 : 0);
    for (const byte of publishOf(MAX_PACKET_BYTES + 1).subarray(0, 4)) raw.send(Buffer.of(byte));
    await raw.closed;
    expect(broker.logged.join()).toContain('a packet may have 65536 bytes');
  });

  test('what is not MQTT closes its own connection and no other', async () => {
    const broker = await startTestBroker();
    const { client } = await broker.connect(listener);
    for (const junk of [Buffer.of(0, 0), Buffer.of(0x30, 1, 9), wire.connect(), wire.publish('a/#', '')]) {
      const raw = await connectRaw(broker, listener);
      raw.send(wire.connect(), junk);
      await raw.closed;
    }
    const early = await connectRaw(broker, listener);
    early.send(wire.publish(COMMAND, 'before CONNECT'));
    await early.closed;
    await client.publishAsync(COMMAND, 'fine', { qos: 1 });
    expect(broker.commands).toEqual([`${COMMAND} fine`]);
  });

  test('a reader that stalls is dropped, while another gets everything', async () => {
    const broker = await startTestBroker();
    const { client, heard } = await broker.connect(listener);
    await client.subscribeAsync(VIEW);
    const stalled = await connectRaw(broker, listener);
    stalled.send(wire.connect(), wire.subscribe(VIEW), wire.subscribe('s/stalled'));
    await expect.poll(() => stalled.packets).toHaveLength(3);
    stalled.stopReading();

    // Far more than any system's socket buffers hold.
    const mostRounds = 1000;
    let rounds = 0;
    for (; broker.bus.mayHaveListeners('s/stalled') && rounds < mostRounds; rounds++) {
      broker.bus.publish(VIEW, 'x'.repeat(100_000));
      await new Promise((resolve) => client.once('message', resolve));
    }
    expect(rounds).toBeLessThan(mostRounds);
    expect(heard).toHaveLength(rounds);
    expect(broker.logged.join()).toContain('stopped reading');
  });

  test('a stalled reader cannot keep the broker from closing', async () => {
    const broker = await startTestBroker();
    const stalled = await connectRaw(broker, listener);
    stalled.send(wire.connect(), wire.subscribe(VIEW));
    await expect.poll(() => stalled.packets).toHaveLength(2);
    stalled.stopReading();
    broker.bus.publish(VIEW, 'x'.repeat(500_000));
    await broker.close();
    expect(broker.bus.mayHaveListeners(VIEW)).toBe(false);
  });
});

test.each([
  ['text', 'hello'],
  ['oversized', Buffer.alloc(MAX_FRAME_BYTES + 1, wire.ping())],
])('a WebSocket frame that is %s closes the connection', async (_, frame) => {
  const broker = await startTestBroker();
  const socket = new WebSocket(`ws://127.0.0.1:${broker.ports.ws}`, 'mqtt');
  await once(socket, 'open');
  socket.send(frame);
  await once(socket, 'close');
  expect(broker.logged.join()).toContain('Dropped the connection from 127.0.0.1');
});

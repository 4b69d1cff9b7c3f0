// What Sala says to an MQTT 5 client, where the standard leaves that to the broker.

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { BrokerOptions } from '#broker/broker.ts';
import { MAX_CORRELATION_BYTES, MAX_SUBSCRIPTIONS, MAX_UNRELEASED } from '#broker/limits.ts';
import { LISTENERS, startTestBroker } from '#broker/testing/test-broker.ts';
import { Throttle } from '#broker/throttle.ts';
import { MAX_PACKET_BYTES } from '#common/protocol/limits.ts';
import { COMMAND, publish, subscribe, Trial, VIEW } from './case.ts';

const INBOX = 'clients/inbox/ana12345';

const refusal = (cmd: string, reasonCode: number, words: string) => ({
  cmd,
  reasonCode,
  properties: { reasonString: expect.stringContaining(words) },
});

describe.each(LISTENERS)('over %s', (listener) => {
  async function start(options?: BrokerOptions) {
    const broker = await startTestBroker(options);
    return { broker, t: new Trial(broker, listener, 5) };
  }

  test('CONNACK says what is on offer, and the largest packet that it names gets through', async () => {
    const { broker, t } = await start();
    const peer = await t.dial();
    const [{ properties }] = await peer.ask(
      t.connect({ clean: false, properties: { sessionExpiryInterval: 99 } }),
    );
    expect(properties).toEqual({
      maximumPacketSize: MAX_PACKET_BYTES + 4,
      receiveMaximum: MAX_UNRELEASED,
      topicAliasMaximum: 8,
      sessionExpiryInterval: 0,
      retainAvailable: false,
      sharedSubscriptionAvailable: false,
      subscriptionIdentifiersAvailable: false,
    });
    const ofSize = (size: number) => t.bytes(publish('x'.repeat(size - 7 - COMMAND.length)));
    expect(ofSize(properties.maximumPacketSize)).toHaveLength(properties.maximumPacketSize);
    const { packets } = await peer.exchange(
      ofSize(properties.maximumPacketSize),
      ofSize(properties.maximumPacketSize + 1),
    );
    expect([broker.commands.length, packets]).toMatchObject([
      1,
      [refusal('disconnect', 0x95, '65536 bytes')],
    ]);
  });

  test('a wrong password, none, a long client id and a full server each get their code and their reason', async () => {
    const { t } = await start({ admits: (password) => password === 'añil' });
    const answer = async (trial: Trial, fields: object) =>
      (await (await trial.dial()).exchange(trial.connect(fields))).packets;
    expect(await answer(t, { username: 'x', password: 'anil' })).toMatchObject([
      refusal('connack', 0x86, 'not the password'),
    ]);
    expect(await answer(t, {})).toMatchObject([refusal('connack', 0x87, 'needs its password')]);
    expect(await answer(t, { clientId: 'x'.repeat(257) })).toMatchObject([
      refusal('connack', 0x85, '256 characters'),
    ]);
    const passwordAlone = t.packet(
      0x10,
      [0, 4],
      Buffer.from('MQTT'),
      [5, 0x42, 0, 0, 0, 0, 0, 0, 5],
      Buffer.from('añil'),
    );
    expect(await (await t.dial()).ask(passwordAlone)).toMatchObject([{ cmd: 'connack', reasonCode: 0 }]);

    const { t: small } = await start({ maxConnections: 1 });
    await small.client();
    expect(await answer(small, {})).toMatchObject([refusal('connack', 0x97, 'connections are in use')]);
  });

  test('a forbidden topic is refused in its acknowledgement, and at QoS 0 ends the connection', async () => {
    const { broker, t } = await start();
    const peer = await t.client();
    const correlationData = Buffer.alloc(MAX_CORRELATION_BYTES + 1);
    expect(
      await peer.ask(
        publish('forged', { topic: VIEW, qos: 1, messageId: 1 }),
        publish('forged', { topic: INBOX, qos: 2, messageId: 2 }),
        publish('long', { qos: 1, messageId: 3, properties: { correlationData } }),
        publish('fine', { qos: 2, messageId: 2 }),
      ),
    ).toMatchObject([
      refusal('puback', 0x87, 'only commands'),
      refusal('pubrec', 0x87, 'only commands'),
      refusal('puback', 0x83, '256 bytes'),
      { cmd: 'pubrec', reasonCode: 0 },
    ]);
    expect((await peer.exchange(publish('forged', { topic: VIEW }))).packets).toMatchObject([
      refusal('disconnect', 0x87, 'only commands'),
    ]);
    expect(broker.commands).toEqual([`${COMMAND} fine`]);
  });

  test('each filter gets its own code, and one that is granted gets QoS 0', async () => {
    const peer = await (await start()).t.client();
    const [suback] = await peer.ask(subscribe([COMMAND, VIEW, 'a+', '$share/g/#', '$SYS/#'], { qos: 2 }));
    expect(suback.granted).toEqual([0x87, 0, 0x8f, 0x9e, 0x87]);
    expect(suback.properties.reasonString).toMatch(/only public topics.*wildcard.*no shared/);
    const [full] = await peer.ask(subscribe(Array.from({ length: MAX_SUBSCRIPTIONS }, (_, at) => `s/${at}`)));
    expect([full.granted.slice(-2), full.properties.reasonString]).toEqual([
      [0, 0x97],
      'a connection may have 256 subscriptions',
    ]);
  });

  test('too many commands are a quota, and too many without PUBREL end the connection', async () => {
    const { t } = await start();
    const numbered = (count: number, qos: number) =>
      Array.from({ length: count }, (_, at) => publish('', { qos, messageId: at + 1 }));
    const stopped = vi.spyOn(Throttle.prototype, 'allowsCommand');
    onTestFinished(() => stopped.mockRestore());
    const { packets } = await (await t.client()).exchange(...numbered(MAX_UNRELEASED + 1, 2));
    expect(packets.slice(MAX_UNRELEASED)).toMatchObject([refusal('disconnect', 0x93, 'PUBREL')]);
    stopped.mockReturnValue(false);
    expect(await (await t.client()).ask(publish(''), ...numbered(1, 1))).toMatchObject([
      refusal('puback', 0x97, 'commands a second'),
    ]);
  });

  test('silence, and a shutdown, are named last of all', async () => {
    const { broker, t } = await start();
    const [silent, reader] = [await t.client({ keepalive: 1 }), await t.client()];
    await silent.raw.closed;
    expect(silent.raw.packets).toMatchObject([refusal('disconnect', 0x8d, 'keepalive')]);
    await reader.ask(subscribe(INBOX));
    broker.bus.publish(INBOX, 'closing');
    await Promise.all([broker.close(), reader.raw.closed]);
    expect(reader.raw.packets).toMatchObject([{ topic: INBOX }, refusal('disconnect', 0x8b, 'stopping')]);
  });

  test('only a response topic that is an inbox reaches the room', async () => {
    const { broker, t } = await start();
    const replies = [];
    broker.bus.subscribe(COMMAND, (...[, , , , reply]) => replies.push(reply));
    const responseTopics = [
      INBOX,
      VIEW,
      COMMAND,
      `${INBOX}/more`,
      'clients/inbox/',
      'clients/inbox/a.b',
      `x/${INBOX}`,
    ];
    await (await t.client()).ask(
      ...responseTopics.map((responseTopic) => publish('', { properties: { responseTopic } })),
    );
    expect(replies).toEqual([{ inbox: 'ana12345' }, ...Array(6).fill(undefined)]);
  });

  test('a stream goes under an alias after its first frame, and each reader gets its own form', async () => {
    const { broker, t } = await start();
    const peers = [
      await t.client({ properties: { topicAliasMaximum: 1 } }),
      await t.client(),
      await new Trial(broker, listener, 4).client(),
    ];
    for (const peer of peers) await peer.ask(subscribe('s/12345678'));
    for (const frame of ['a', 'b']) broker.bus.publish('s/12345678', frame);
    const lengths = await Promise.all(
      peers.map(async (peer) => (await peer.ask()).map(({ length }) => length)),
    );
    expect(lengths).toEqual([
      [17, 7],
      [14, 14],
      [13, 13],
    ]);
  });
});

test('MQTT 3.1 still connects, and so does a bridge', async () => {
  const broker = await startTestBroker();
  const { client } = await broker.connect('mqtt', { protocolId: 'MQIsdp', protocolVersion: 3 });
  await client.publishAsync(COMMAND, 'old', { qos: 2 });
  const bridge = new Trial(broker, 'mqtt', 4);
  await (await bridge.client({ bridgeMode: true, clientId: '__proto__' })).ask(publish('bridged'));
  expect(broker.commands).toEqual([`${COMMAND} old`, `${COMMAND} bridged`]);
});

// PUBLISH, with its strings, acknowledgements, aliases and sizes.

import { expect } from 'vitest';
import { type Case, COMMAND, codeOf, publish, STREAM, subscribe, type Trial, text, VIEW } from './case.ts';

const toTopic = (t: Trial, topic: string | number[]): Buffer => t.packet(0x30, text(topic), t.properties());
const withProperties = (t: Trial, ...bytes: number[]): Buffer =>
  t.packet(0x30, text(COMMAND), t.properties(...bytes));
const inCommand = (...bytes: number[]): number[] => [...Buffer.from(`${COMMAND}/`), ...bytes];
const release = (messageId: number) => ({ cmd: 'pubrel', messageId }) as const;

export const PUBLISHING: Case[] = [
  {
    name: 'a topic is UTF-8 with no surrogate and no NUL',
    v4: '1.5.3-1 1.5.3-2 3.3.2-1 4.7.3-2 4.8.0-1',
    v5: '1.5.4-1 1.5.4-2 3.3.2-1 4.7.3-2 4.13.1-1',
    run: (t) =>
      t.expectFatal(
        ...[[0xe9], [0xed, 0xa0, 0x80], [0xc0, 0x80], [97, 0]].map((bytes) =>
          toTopic(t, inCommand(...bytes)),
        ),
      ),
  },
  {
    name: 'a topic is not empty, and has no wildcard',
    v4: '3.3.2-2 4.7.1-1 4.7.3-1',
    v5: '3.3.2-2 4.7.0-1 4.7.3-1',
    run: (t) => t.expectFatal(...['', 'clients/+/sala', `${COMMAND}/#`].map((topic) => toTopic(t, topic))),
  },
  {
    name: 'QoS 3, a packet identifier of 0, and a topic that overruns its packet end the connection',
    v4: '3.3.1-4 2.3.1-1',
    v5: '3.3.1-4 2.2.1-3',
    run: (t) =>
      t.expectFatal(
        t.packet(0x36, text(COMMAND), [0, 1], t.properties()),
        t.packet(0x32, text(COMMAND), [0, 0], t.properties()),
        t.packet(0x30, [0, 9, 97]),
      ),
  },
  {
    name: 'DUP at QoS 0 ends the connection',
    v4: '3.3.1-2',
    v5: '3.3.1-2',
    mosquitto: 'It ignores the flag.',
    run: (t) => t.expectFatal(t.packet(0x38, text(COMMAND), t.properties())),
  },
  {
    name: 'the fixed flags of PUBREL, SUBSCRIBE and UNSUBSCRIBE are checked',
    v4: '3.6.1-1 3.8.1-1 3.10.1-1',
    v5: '3.6.1-1 3.8.1-1 3.10.1-1',
    run: (t) =>
      t.expectFatal(
        t.packet(0x60, [0, 1]),
        t.packet(0x80, [0, 1], t.properties(), text(VIEW), [0]),
        t.packet(0xa0, [0, 1], t.properties(), text(VIEW)),
      ),
  },
  {
    name: 'so are those of the other packets',
    v4: '2.2.2-1 2.2.2-2 3.14.1-1',
    v5: '2.1.3-1 3.14.1-1',
    mosquitto: 'It ignores the flags of PINGREQ.',
    run: (t) => t.expectFatal(t.packet(0xc1), t.packet(0x41, [0, 1]), t.packet(0xe1)),
  },
  {
    name: 'a packet that only a server sends, or that has a length of five bytes, ends the connection',
    v4: '4.8.0-1',
    v5: '4.13.1-1',
    run: (t) =>
      t.expectFatal(t.packet(0x00), t.packet(0x20, [0, 0]), Buffer.of(0x30, 0x80, 0x80, 0x80, 0x80, 1)),
  },
  {
    name: 'each QoS gets its own acknowledgements, with the identifier that it came with, and in order',
    v4: '3.3.4-1 2.3.1-5 2.3.1-6 4.3.2-2 4.3.3-2 4.5.0-1 4.6.0-2 4.6.0-3',
    v5: '3.3.4-1 2.2.1-2 2.2.1-5 3.2.2-9 3.4.2-1 3.5.2-1 3.7.2-1 4.3.2-4 4.3.3-8 4.3.3-11 4.5.0-1',
    async run(t) {
      const packets = await (await t.client()).ask(
        publish('a'),
        publish('b', { qos: 1, messageId: 9 }),
        publish('c', { qos: 1, messageId: 65_535 }),
        publish('d', { qos: 2, messageId: 3 }),
        release(3),
      );
      expect(packets.map((one) => `${one.cmd} ${one.messageId} ${codeOf(one)}`)).toEqual([
        'puback 9 0',
        'puback 65535 0',
        'pubrec 3 0',
        'pubcomp 3 0',
      ]);
      expect(await t.subject.commands()).toEqual(['a', 'b', 'c', 'd']);
    },
  },
  {
    name: 'after PUBACK, the same identifier is a new message, even with DUP',
    v4: '4.3.2-2',
    v5: '4.3.2-5',
    async run(t) {
      const peer = await t.client();
      for (const dup of [false, true]) await peer.ask(publish(`${dup}`, { qos: 1, messageId: 1, dup }));
      expect(await t.subject.commands()).toEqual(['false', 'true']);
    },
  },
  {
    name: 'at QoS 2 an identifier is one message until PUBREL, and a new one after it, even with DUP',
    v4: '4.3.3-2',
    v5: '4.3.3-10 4.3.3-12',
    async run(t) {
      const peer = await t.client();
      const send = (payload: string, dup: boolean) => publish(payload, { qos: 2, messageId: 7, dup });
      const packets = await peer.ask(send('a', false), send('a', true), release(7));
      expect(packets.map(({ cmd }) => cmd)).toEqual(['pubrec', 'pubrec', 'pubcomp']);
      await peer.ask(send('b', true), release(7));
      expect(await t.subject.commands()).toEqual(['a', 'b']);
    },
  },
  {
    name: 'however often it is repeated, with or without DUP',
    v4: '4.3.3-2',
    v5: '4.3.3-10',
    mosquitto: 'It ends the connection.',
    async run(t) {
      const repeats = Array(3).fill(publish('a', { qos: 2, messageId: 7 }));
      expect(await (await t.client()).ask(...repeats, release(7))).toHaveLength(4);
      expect(await t.subject.commands()).toEqual(['a']);
    },
  },
  {
    name: 'PUBREL gets PUBCOMP even for an identifier that is not known',
    v4: '4.3.3-2',
    v5: '4.3.3-11',
    run: async (t) =>
      expect(await (await t.client()).ask(release(5))).toMatchObject([{ cmd: 'pubcomp', messageId: 5 }]),
  },
  {
    name: 'messages keep their order both ways, however the bytes are cut',
    v4: '4.6.0-5 4.6.0-6 6.0.0-2',
    v5: '4.6.0-5 4.6.0-6 4.2-1 6.0.0-2',
    async run(t) {
      const words = Array.from({ length: 40 }, (_, at) => `${at}`);
      const peer = await t.client();
      const bytes = Buffer.concat(words.map((word) => t.bytes(publish(word))));
      for (let at = 0; at < bytes.length; at += 37) peer.raw.send(bytes.subarray(at, at + 37));
      await peer.ask(subscribe(VIEW));
      expect(await t.subject.commands()).toEqual(words);
      for (const word of words) await t.subject.publish(VIEW, word);
      expect(await peer.heard()).toEqual(words.map((word) => `${VIEW} ${word}`));
    },
  },
  {
    name: 'a message that is sent on has no DUP, no retain, no higher QoS than it came with, and no alias unasked',
    v4: '3.3.1-3 3.3.1-9 3.8.4-6 4.3.1-1',
    v5: '3.3.1-3 3.3.1-12 3.8.4-8 4.3.1-1 3.1.2-27 3.3.4-9 4.9.0-2',
    async run(t) {
      const peer = await t.client({ properties: { receiveMaximum: 1 } });
      await peer.ask(subscribe(STREAM, { qos: 2 }));
      for (const word of ['a', 'b']) await t.subject.publish(STREAM, word);
      const packets = await peer.ask();
      expect(packets).toMatchObject(Array(2).fill({ topic: STREAM, qos: 0, dup: false, retain: false }));
      expect(packets.flatMap(({ properties }) => properties?.topicAlias ?? [])).toEqual([]);
    },
  },
  {
    name: 'a message that is not retained is not kept',
    v4: '3.3.1-12',
    v5: '3.3.1-8',
    async run(t) {
      await t.subject.publish(VIEW, 'before');
      expect(await (await t.client()).ask(subscribe(VIEW))).toMatchObject([{ cmd: 'suback' }]);
    },
  },
  {
    name: 'a retained message is kept for later subscribers',
    v4: '3.3.1-5 3.3.1-6 3.3.1-7 3.3.1-8 3.3.1-10 3.3.1-11',
    departs: true,
    async run(t) {
      const peer = await t.client();
      const kept = (payload: string) => publish(payload, { topic: VIEW, retain: true });
      const packets = await peer.ask(kept('kept'), subscribe(VIEW), kept(''));
      expect(packets[1]).toMatchObject({ retain: true, payload: Buffer.from('kept') });
    },
  },
  {
    name: 'retain is refused, unless CONNACK offers it',
    v5: '3.2.2-14 3.3.1-5',
    async run(t) {
      const peer = await t.dial();
      const [{ properties }] = await peer.ask(t.connect());
      const { packets } = await peer.exchange(publish('', { retain: true }));
      expect(packets.map(codeOf)).toEqual(properties?.retainAvailable === false ? [0x9a] : []);
    },
  },
  {
    name: 'what a client publishes reaches other clients, with its properties',
    v4: '3.3.5-1 4.5.0-1',
    v5: '3.3.2-4 3.3.2-15 3.3.2-16 3.3.2-17 3.3.2-18 3.3.2-20',
    departs: true,
    async run(t) {
      const reader = await t.client();
      await reader.ask(subscribe('clients/#'));
      const properties = { contentType: 'text/plain', responseTopic: 'r', userProperties: { a: 'b' } };
      await (await t.client()).ask(publish('x', { properties }));
      expect(await reader.ask()).toMatchObject([{ topic: COMMAND, ...(t.version === 5 && { properties }) }]);
    },
  },
  {
    name: 'every property of a message is taken, and leaves its payload whole',
    v5: '3.3.2-13 3.3.2-19 1.5.7-1',
    async run(t) {
      const properties = {
        payloadFormatIndicator: true,
        messageExpiryInterval: 60,
        contentType: 'application/json',
        responseTopic: 'anywhere',
        correlationData: Buffer.of(0, 255),
        userProperties: { año: ['1', '2'], long: 'x'.repeat(200) },
      };
      await (await t.client()).ask(publish('whole', { properties }));
      expect(await t.subject.commands()).toEqual(['whole']);
    },
  },
  {
    name: 'a property that is repeated, out of place or not UTF-8 ends the connection',
    v5: '3.3.2-13 3.3.2-19 1.5.7-1',
    run: (t) =>
      t.expectFatal(
        withProperties(t, 0x01, 0, 0x01, 0),
        withProperties(t, 0x11, 0, 0, 0, 1),
        withProperties(t, 0x03, ...text([0xe9])),
        withProperties(t, 0x08, ...text([0xe9])),
        withProperties(t, 0x26, ...text([0xe9]), ...text('v')),
        t.packet(0x30, text(COMMAND), [9, 0x01, 0]),
      ),
  },
  {
    name: 'so does a wildcard in a response topic',
    v5: '3.3.2-14',
    mosquitto: 'It passes it on.',
    run: (t) => t.expectFatal(withProperties(t, 0x08, ...text('a/#'))),
  },
  {
    name: 'so does a subscription identifier from a client',
    v5: '3.3.4-6',
    mosquitto: 'It ignores it.',
    run: (t) => t.expectFatal(withProperties(t, 0x0b, 1)),
  },
  {
    name: 'a topic alias works up to the maximum in CONNACK, can be set anew, and ends with its connection',
    v5: '3.3.2-7 3.3.2-8 3.3.2-9 3.3.2-12 3.2.2-17',
    async run(t) {
      const peer = await t.dial();
      const [{ properties }] = await peer.ask(t.connect());
      const aliased = (payload: string, topic: string, topicAlias: number) =>
        publish(payload, { topic, properties: { topicAlias } });
      const most = properties.topicAliasMaximum;
      await t.expectFatal(withProperties(t, 0x23, 0, 0), aliased('x', COMMAND, most + 1));
      await peer.ask(aliased('a', 'i/other', most), aliased('b', COMMAND, most), aliased('c', '', most));
      expect((await (await t.client()).exchange(aliased('d', '', most))).closed).toBe(true);
      expect(await t.subject.commands()).toEqual(['b', 'c']);
    },
  },
  {
    name: "the broker's aliases stay within the client's maximum, and each names the right topic",
    v5: '3.1.2-26 3.3.2-11',
    async run(t) {
      const peer = await t.client({ properties: { topicAliasMaximum: 2 } });
      const sent = [0, 1, 0, 2, 2, 0, 1, 1, 2].map((number) => `${STREAM}${number}`);
      await peer.ask(subscribe([...new Set(sent)]));
      for (const topic of sent) await t.subject.publish(topic, topic);
      const known = [];
      const heard = (await peer.ask()).map(({ topic, payload, properties }) => {
        const alias = properties?.topicAlias;
        expect([undefined, 1, 2]).toContain(alias);
        if (topic) known[alias] = topic;
        return [topic || known[alias], `${payload}`];
      });
      expect(heard).toEqual(sent.map((topic) => [topic, topic]));
    },
  },
  {
    name: "a message over the client's maximum packet size is left out, and one that just fits is sent",
    v5: '3.1.2-24 3.1.2-25',
    async run(t) {
      const fits = 'x'.repeat(70);
      const { length } = t.bytes(publish(fits, { topic: VIEW }));
      const peer = await t.client({ properties: { maximumPacketSize: length } });
      await peer.ask(subscribe(VIEW));
      // Mosquitto lets one byte more through. The fuzzer holds Sala to the byte.
      for (const payload of [`${fits}xx`, fits]) await t.subject.publish(VIEW, payload);
      expect(await peer.heard()).toEqual([`${VIEW} ${fits}`]);
    },
  },
  {
    name: 'a reason string is left out where it would not fit, or is not wanted',
    v5: '3.1.2-29 3.2.2-19 3.4.2-2 3.5.2-2 3.9.2-1 3.11.2-1 3.14.2-3',
    async run(t) {
      const refusable = [
        publish('x', { topic: '$SYS/x', qos: 1, messageId: 1 }),
        publish('x', { topic: '$SYS/x', qos: 2, messageId: 2 }),
        subscribe('$SYS/x'),
        { cmd: 'unsubscribe', messageId: 3, unsubscriptions: ['never'] },
      ];
      for (const properties of [{ maximumPacketSize: 32 }, { requestProblemInformation: false }]) {
        const packets = await (await t.client({ properties })).ask(...refusable);
        expect(packets.map(({ cmd, properties }) => [cmd, properties])).toEqual(
          ['puback', 'pubrec', 'suback', 'unsuback'].map((cmd) => [cmd, undefined]),
        );
      }
      const { packets } = await (await t.client({ properties: { maximumPacketSize: 32 } })).exchange(
        t.packet(0x00),
      );
      for (const { length } of packets) expect(length + 2).toBeLessThanOrEqual(32);
    },
  },
];

// SUBSCRIBE, UNSUBSCRIBE, and how filters match.

import { expect } from 'vitest';
import {
  type Case,
  codeOf,
  publish,
  STREAM,
  subscribe,
  type Trial,
  text,
  unsubscribe,
  VIEW,
} from './case.ts';

const withOptions = (t: Trial, options: number): Buffer =>
  t.packet(0x82, [0, 1], t.properties(), text(VIEW), [options]);

export const SUBSCRIBING: Case[] = [
  {
    name: 'SUBACK has the identifier, and a code for each filter, repeated ones too, at no more than the QoS asked for',
    v4: '3.8.4-1 3.8.4-2 3.8.4-4 3.8.4-5 3.9.3-1 3.9.3-2 2.3.1-7',
    v5: '3.8.4-1 3.8.4-2 3.8.4-5 3.8.4-6 3.8.4-7 3.9.3-1 3.9.3-2 2.2.1-6 3.2.2-10',
    async run(t) {
      const subscriptions = [
        { topic: VIEW, qos: 2 },
        { topic: STREAM, qos: 0 },
        { topic: VIEW, qos: 1 },
      ];
      const [suback] = await (await t.client()).ask({ cmd: 'subscribe', messageId: 77, subscriptions });
      expect(suback).toMatchObject({ cmd: 'suback', messageId: 77 });
      expect(suback.granted.map((qos, at) => qos <= subscriptions[at].qos)).toEqual([true, true, true]);
    },
  },
  {
    name: 'subscribing again replaces the subscription, and loses nothing',
    v4: '3.8.4-3',
    v5: '3.8.4-3 3.8.4-4',
    async run(t) {
      const peer = await t.client();
      await peer.ask(subscribe(VIEW), subscribe(VIEW, { qos: 1 }));
      await t.subject.publish(VIEW, 'once');
      expect(await peer.heard()).toEqual([`${VIEW} once`]);
    },
  },
  {
    name: 'a list of filters is not empty, and each is UTF-8',
    v4: '3.8.3-1 3.8.3-3 3.10.3-1 3.10.3-2',
    v5: '3.8.3-1 3.8.3-2 3.10.3-1 3.10.3-2',
    run: (t) =>
      t.expectFatal(
        t.packet(0x82, [0, 1], t.properties()),
        t.packet(0xa2, [0, 1], t.properties()),
        t.packet(0x82, [0, 1], t.properties(), text([0xe9]), [0]),
        t.packet(0xa2, [0, 1], t.properties(), text([0xe9])),
      ),
  },
  {
    name: "QoS 3, and the reserved bits of a subscription's options, end the connection",
    v4: '3.8.3-4',
    v5: '3.8.3-5',
    run: (t) => t.expectFatal(...[3, 0x30, 0x40, 0x80].map((options) => withOptions(t, options))),
  },
  {
    name: 'a filter that is empty, or has a wildcard out of place, is not granted',
    v4: '4.7.1-2 4.7.1-3 4.7.3-1',
    v5: '4.7.1-1 4.7.1-2 4.7.3-1',
    async run(t) {
      for (const filter of ['', 'a+', '+a', 'a/b#', 'a/#/b', '##', 'clients/+chess/players']) {
        const { closed, packets } = await (await t.client()).exchange(
          t.packet(0x82, [0, 1], t.properties(), text(filter), [0]),
        );
        expect(closed || packets[0].granted[0] >= 0x80, filter).toBe(true);
      }
    },
  },
  {
    name: 'a message goes only to filters that match it, level by level and letter by letter',
    v4: '3.3.2-3 4.7.3-4 1.5.3-3',
    v5: '3.3.2-3 4.7.3-4 1.5.4-3',
    async run(t) {
      const topic = 'clients/café/players';
      const matching = [topic, '#', '+/+/+', 'clients/#', `${topic}/#`, 'clients/+/players'];
      const others = [
        '+',
        '+/+',
        '/#',
        `${topic}/+`,
        'Clients/#',
        'clients/cafe\u0301/+',
        '\ufeffclients/#',
        'clients//+',
      ];
      const hearing = [];
      for (const filter of [...matching, ...others]) {
        const peer = await t.client();
        await peer.ask(subscribe(filter));
        await t.subject.publish(topic, 'x');
        if ((await peer.heard()).length > 0) hearing.push(filter);
      }
      expect(hearing).toEqual(matching);
    },
  },
  {
    name: 'a wildcard at the start does not match a topic that starts with $',
    v4: '4.7.2-1',
    v5: '4.7.2-1',
    async run(t) {
      const peer = await t.client();
      await peer.ask(subscribe(['#', '+/x']));
      await t.subject.publish('$other/x', 'x');
      expect(await peer.heard()).toEqual([]);
    },
  },
  {
    name: 'filters that overlap still deliver',
    v4: '3.3.5-1',
    v5: '3.3.4-2',
    async run(t) {
      const peer = await t.client();
      await peer.ask(subscribe([VIEW, 'clients/+/players']));
      await t.subject.publish(VIEW, 'x');
      expect(new Set(await peer.heard())).toEqual(new Set([`${VIEW} x`]));
    },
  },
  {
    name: 'UNSUBSCRIBE removes the very filters that it names, and gets one UNSUBACK even if there were none',
    v4: '3.10.4-1 3.10.4-2 3.10.4-4 3.10.4-5 3.10.4-6',
    v5: '3.10.4-1 3.10.4-2 3.10.4-4 3.10.4-5 3.10.4-6 3.11.3-1 3.11.3-2',
    async run(t) {
      const peer = await t.client();
      await peer.ask(subscribe([VIEW, STREAM]));
      expect(await peer.ask(unsubscribe(['clients/#', STREAM], 8), unsubscribe('never', 9))).toMatchObject([
        { cmd: 'unsuback', messageId: 8, ...(t.version === 5 && { granted: [0x11, 0] }) },
        { cmd: 'unsuback', messageId: 9 },
      ]);
      for (const topic of [STREAM, VIEW]) await t.subject.publish(topic, 'x');
      expect(await peer.heard()).toEqual([`${VIEW} x`]);
    },
  },
  {
    name: 'with No Local, Retain As Published and Retain Handling, a client hears others and not itself',
    v5: '3.8.3-3 3.3.1-11 3.3.1-13',
    async run(t) {
      const peer = await t.client();
      expect(
        await peer.ask(subscribe('clients/#', { nl: true, rap: true, rh: 2 }), publish('mine')),
      ).toMatchObject([{ granted: [0] }]);
      await t.subject.publish(VIEW, 'x');
      expect(await peer.ask()).toMatchObject([{ topic: VIEW, retain: false }]);
    },
  },
  {
    name: 'a subscription identifier comes back, unless CONNACK says that there are none',
    v5: '3.3.4-3 3.3.4-4 3.3.4-5',
    async run(t) {
      const peer = await t.dial();
      const [{ properties }] = await peer.ask(t.connect());
      const { packets } = await peer.exchange({
        ...subscribe(VIEW),
        properties: { subscriptionIdentifier: 300 },
      });
      await t.subject.publish(VIEW, 'x');
      if (properties?.subscriptionIdentifiersAvailable === false) expect(packets.map(codeOf)).toEqual([0xa1]);
      else expect(await peer.ask()).toMatchObject([{ properties: { subscriptionIdentifier: 300 } }]);
    },
  },
  {
    name: 'a shared subscription is granted, unless CONNACK says that there are none',
    v5: '4.8.2-1',
    async run(t) {
      const [{ properties }, { granted }] = await (await t.dial()).ask(
        t.connect(),
        subscribe(`$share/group/${VIEW}`),
      );
      expect(granted).toEqual([properties?.sharedSubscriptionAvailable === false ? 0x9e : 0]);
    },
  },
];

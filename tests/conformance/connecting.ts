// CONNECT, CONNACK, the keepalive and DISCONNECT.

import { expect } from 'vitest';
import { type Case, COMMAND, codeOf, publish, subscribe, type Trial, text, VIEW } from './case.ts';

/** A CONNECT with these flags, and these fields after its properties. */
function connectWith(t: Trial, flags: number, ...payload: number[][]): Buffer {
  return t.packet(0x10, text('MQTT'), [t.version, flags, 0, 0], t.properties(), ...payload);
}

function connectWithProperties(t: Trial, ...bytes: number[]): Buffer {
  return t.packet(0x10, text('MQTT'), [5, 2, 0, 0], t.properties(...bytes), text(t.clientId));
}

const WILL = { topic: COMMAND, payload: 'gone', qos: 0, retain: false };

export const CONNECTING: Case[] = [
  {
    name: 'CONNECT gets one CONNACK, before anything else, with no session and no authentication method',
    v4: '3.1.4-4 3.2.0-1 3.2.2-1 3.1.3-5',
    v5: '3.1.4-5 3.2.0-1 3.2.0-2 3.2.2-1 3.2.2-2 3.1.3-5 3.1.2-28 4.12.0-6',
    async run(t) {
      for (const clientId of ['x', 'abcXYZ0123456789abcXYZ0']) {
        const packets = await (await t.dial()).ask(t.connect({ clientId }), subscribe(VIEW));
        expect(packets).toMatchObject([{ cmd: 'connack', sessionPresent: false }, { cmd: 'suback' }]);
        expect(codeOf(packets[0])).toBe(0);
        expect(
          packets[0].properties?.responseInformation ?? packets[0].properties?.authenticationMethod,
        ).toBeUndefined();
      }
    },
  },
  {
    name: 'the first packet must be CONNECT',
    v4: '3.1.0-1',
    v5: '3.1.0-1 3.14.0-1',
    run: (t) => t.expectTurnedAway(publish('early'), subscribe(VIEW), { cmd: 'pingreq' }),
  },
  {
    name: 'a second CONNECT ends the connection',
    v4: '3.1.0-2',
    v5: '3.1.0-2',
    run: (t) => t.expectFatal(t.connect()),
  },
  {
    name: 'another protocol name is turned away',
    v4: '3.1.2-1',
    v5: '3.1.2-1',
    run: (t) =>
      t.expectTurnedAway(t.packet(0x10, text('MQTX'), [t.version, 2, 0, 0], t.properties(), text('a'))),
  },
  {
    name: 'an unknown version is told so',
    v4: '3.1.2-2 3.2.2-4 3.2.2-5',
    async run(t) {
      const { closed, packets } = await (await t.dial()).exchange(
        t.packet(0x10, text('MQTT'), [2, 2, 0, 0], text('a')),
      );
      expect([closed, packets]).toMatchObject([
        true,
        [{ cmd: 'connack', returnCode: 1, sessionPresent: false }],
      ]);
    },
  },
  {
    name: 'a later version is turned away',
    v5: '3.1.2-2',
    async run(t) {
      const { closed } = await (await t.dial()).exchange(
        t.packet(0x10, text('MQTT'), [6, 2, 0, 0, 0], text('a')),
      );
      expect(closed).toBe(true);
    },
  },
  {
    name: 'the reserved flag, a will at QoS 3, and a will that is retained but absent, are turned away with all behind them',
    v4: '3.1.2-3 3.1.2-14 3.1.2-15 3.1.4-1 3.1.4-5 3.2.2-6',
    v5: '3.1.2-3 3.1.2-12 3.1.2-13 3.1.4-1 3.1.4-6 3.2.2-6 3.2.2-7 3.2.2-8',
    run: (t) =>
      t.expectTurnedAway(
        connectWith(t, 0x03, text('a')),
        connectWith(t, 0x1e, text('a'), t.properties(), text(COMMAND), text('x')),
      ),
  },
  {
    name: 'a QoS or retain for a will that is not there is turned away',
    v4: '3.1.2-11 3.1.2-13 3.1.2-15',
    v5: '3.1.2-11 3.1.2-13',
    run: (t) => t.expectTurnedAway(connectWith(t, 0x0a, text('a')), connectWith(t, 0x22, text('a'))),
  },
  {
    name: 'CONNECT has the fields that its flags say, and no others',
    v4: '3.1.2-9 3.1.2-18 3.1.2-19 3.1.2-20 3.1.2-21 3.1.3-1 3.1.3-3',
    v5: '3.1.2-9 3.1.2-16 3.1.2-17 3.1.2-18 3.1.2-19 3.1.3-1 3.1.3-3',
    run: (t) =>
      t.expectTurnedAway(
        connectWith(t, 0x02),
        connectWith(t, 0x06, text('a')),
        connectWith(t, 0x82, text('a')),
        connectWith(t, 0xc2, text('a'), text('user')),
        connectWith(t, 0x02, text('a'), text('user')),
        connectWith(t, 0x82, text('a'), text('user'), text('password')),
      ),
  },
  {
    name: 'a password needs a user name',
    v4: '3.1.2-22',
    run: (t) => t.expectTurnedAway(connectWith(t, 0x42, text('a'), text('password'))),
  },
  {
    name: 'the client id, the will topic and the user name are UTF-8',
    v4: '3.1.3-4 3.1.3-10 3.1.3-11',
    v5: '3.1.3-4 3.1.3-11 3.1.3-12',
    run: (t) =>
      t.expectTurnedAway(
        connectWith(t, 0x02, text([0xe9])),
        connectWith(t, 0x06, text('a'), t.properties(), text([0xe9]), text('x')),
        connectWith(t, 0x82, text('a'), text([0xe9])),
      ),
  },
  {
    name: 'clients without an id each get their own',
    v4: '3.1.3-6',
    v5: '3.1.3-6 3.1.3-7 3.2.2-16',
    async run(t) {
      const peers = [await t.dial(), await t.dial()];
      const ids = [];
      for (const peer of peers)
        ids.push((await peer.ask(t.connect({ clientId: '' })))[0].properties?.assignedClientIdentifier);
      for (const peer of peers) await peer.ask();
      if (t.version === 4) return;
      expect(new Set(ids).size).toBe(2);
      await t.client({ clientId: ids[0] });
      await peers[0].raw.closed;
    },
  },
  {
    name: 'a session without a client id is refused with code 2',
    v4: '3.1.3-7 3.1.3-8 3.1.3-9',
    async run(t) {
      const { closed, packets } = await (await t.dial()).exchange(connectWith(t, 0, text('')));
      expect([closed, packets]).toMatchObject([true, [{ cmd: 'connack', returnCode: 2 }]]);
    },
  },
  {
    name: 'a client id that is taken ends the older connection, and a clean start inherits nothing',
    v4: '3.1.4-2 3.1.4-3 3.1.2-6 3.1.3-2',
    v5: '3.1.4-3 3.1.4-4 3.1.2-4 3.1.3-2',
    async run(t) {
      const first = await t.client({ clientId: t.clientId });
      await first.ask(subscribe(VIEW));
      const second = await t.client({ clientId: t.clientId });
      await first.raw.closed;
      await t.subject.publish(VIEW, 'x');
      expect(await second.heard()).toEqual([]);
    },
  },
  {
    name: 'the older connection is told that it was taken over, and of no session expiry',
    v5: '3.1.4-3 3.14.2-1 3.14.2-2 3.14.4-1 3.14.4-2',
    mosquitto: 'It closes without DISCONNECT.',
    async run(t) {
      const first = await t.client({ clientId: t.clientId });
      await t.client({ clientId: t.clientId });
      await first.raw.closed;
      expect(first.raw.packets).toMatchObject([{ cmd: 'disconnect', reasonCode: 0x8e }]);
      expect(first.raw.packets[0].properties?.sessionExpiryInterval).toBeUndefined();
    },
  },
  {
    name: 'a client that asks for a session which the broker does not have is told so',
    v4: '3.2.2-3',
    v5: '3.1.2-6 3.2.2-3 4.1.0-2',
    async run(t) {
      const first = await t.client({ clientId: t.clientId });
      await first.exchange(subscribe(VIEW), { cmd: 'disconnect' });
      const packets = await (await t.dial()).ask(t.connect({ clientId: t.clientId, clean: false }));
      expect(packets).toMatchObject([{ cmd: 'connack', sessionPresent: false }]);
    },
  },
  {
    name: 'a session is kept for as long as CONNACK grants',
    v5: '3.1.2-5 3.1.2-23',
    async run(t) {
      const connect = t.connect({ clean: false, properties: { sessionExpiryInterval: 60 } });
      const first = await t.dial();
      const [{ properties }] = await first.ask(connect, subscribe(VIEW));
      await first.exchange({ cmd: 'disconnect' });
      const [{ sessionPresent }] = await (await t.dial()).ask(connect);
      expect(sessionPresent).toBe((properties?.sessionExpiryInterval ?? 60) > 0);
    },
  },
  {
    name: 'a session outlives its connection',
    v4: '3.1.2-4 3.1.2-5 3.2.2-2 4.1.0-1 4.4.0-1',
    departs: true,
    async run(t) {
      const connect = t.connect({ clean: false });
      await (await t.dial()).exchange(connect, subscribe(VIEW), { cmd: 'disconnect' });
      expect(await (await t.dial()).ask(connect)).toMatchObject([{ sessionPresent: true }]);
    },
  },
  {
    name: 'a will is published when the connection breaks',
    v4: '3.1.2-8 3.1.2-16 3.1.2-17',
    v5: '3.1.2-7 3.1.2-8 3.1.2-14 3.1.2-15',
    departs: true,
    async run(t) {
      await (await t.client({ will: WILL })).exchange(t.packet(0x00));
      expect(await t.subject.commands()).toEqual(['gone']);
    },
  },
  {
    name: 'DISCONNECT discards the will, and nothing behind it is heard',
    v4: '3.1.2-10 3.1.2-12 3.14.4-3',
    v5: '3.1.2-10 3.14.4-3',
    async run(t) {
      const { closed } = await (await t.client({ will: WILL })).exchange(
        { cmd: 'disconnect' },
        publish('late'),
      );
      expect([closed, await t.subject.commands()]).toEqual([true, []]);
    },
  },
  {
    name: 'a will that is retained is refused, unless CONNACK offers retain',
    v5: '3.2.2-13',
    async run(t) {
      const [{ properties }] = await (await t.dial()).ask(t.connect());
      const will = { ...WILL, topic: 'elsewhere', payload: '', retain: true };
      const { packets } = await (await t.dial()).exchange(t.connect({ will }));
      expect(codeOf(packets[0])).toBe(properties?.retainAvailable === false ? 0x9a : 0);
    },
  },
  {
    name: 'silence for longer than the keepalive ends a connection',
    v4: '3.1.2-24',
    v5: '3.1.2-22 3.2.2-22',
    async run(t) {
      const since = performance.now();
      await (await t.client({ keepalive: 1 })).raw.closed;
      // Mosquitto counts whole seconds.
      expect(performance.now() - since).toBeGreaterThan(1000);
    },
  },
  {
    name: 'PINGREQ gets PINGRESP',
    v4: '3.12.4-1',
    v5: '3.12.4-1',
    run: async (t) => expect(await (await t.client()).exchange()).toEqual({ closed: false, packets: [] }),
  },
  {
    name: 'a property that is repeated, out of range or out of place is turned away',
    v5: '2.2.2-1 3.1.4-1 4.13.1-1 4.13.2-1',
    run: (t) =>
      t.expectTurnedAway(
        connectWithProperties(t, 0x21, 0, 0),
        connectWithProperties(t, 0x27, 0, 0, 0, 0),
        connectWithProperties(t, 0x17, 2),
        connectWithProperties(t, 0x11, 0, 0, 0, 0, 0x11, 0, 0, 0, 0),
        connectWithProperties(t, 0x23, 0, 1),
        connectWithProperties(t, 0x7f, 0),
        connectWithProperties(t, 0x26, ...text('name'), ...text([0xe9])),
      ),
  },
  {
    name: 'an authentication method that the broker does not know is turned away, and AUTH without one ends the connection',
    v5: '4.12.0-1 4.12.0-7 3.15.1-1',
    async run(t) {
      const { raw } = await t.dial();
      raw.send(t.bytes(t.connect({ properties: { authenticationMethod: 'guesswork' } })));
      await raw.closed;
      expect(raw.packets).toMatchObject([{ cmd: 'connack', reasonCode: 0x8c }]);
      await t.expectFatal(t.packet(0xf0, [0x18, 0]), t.packet(0xf1, [0x18, 0]));
    },
  },
];

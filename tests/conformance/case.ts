// What a conformance case is, and how one is run against a broker. A case knows only MQTT, so that it can be checked
// against another broker.

import { randomBytes } from 'node:crypto';
import mqttPacket, { type Packet } from 'mqtt-packet';
import { expect, vi } from 'vitest';
import { connectRaw, type RawClient } from '#broker/testing/raw-client.ts';
import type { Listener } from '#broker/testing/test-broker.ts';

/** Sala has a rule for who may use which topic. These are open to every case. */
export const COMMAND = 'clients/chess/sala';
export const VIEW = 'clients/chess/players';
export const STREAM = 's/secret';

/** The broker under test, with the party at the far end of its topics. */
export interface Subject {
  readonly ports: Readonly<Record<Listener, number>>;
  /** At QoS 0. It has been sent on when this settles. */
  publish(topic: string, payload: string): Promise<void>;
  /** The payloads that clients have published to `COMMAND`. */
  commands(): Promise<string[]>;
}

export interface Case {
  readonly name: string;
  /** The numbers of the statements in the 3.1.1 standard. Without them, the case does not run at that version. */
  readonly v4?: string;
  /** The same, for 5.0. */
  readonly v5?: string;
  /** How Mosquitto 2.0.11 differs, for a case that is therefore not run against it. */
  readonly mosquitto?: string;
  /** Sala departs from this on purpose, so the case must fail. */
  readonly departs?: true;
  run(trial: Trial): Promise<void>;
}

const PING = Buffer.of(0xc0, 0);

export class Peer {
  readonly raw: RawClient;
  readonly #trial: Trial;
  #open = true;

  constructor(raw: RawClient, trial: Trial) {
    this.raw = raw;
    this.#trial = trial;
    void raw.closed.then(() => {
      this.#open = false;
    });
  }

  /** Sends these and a ping, and gives all that came before the ping's answer or the end of the connection. */
  async exchange(...sent: (Packet | Buffer)[]) {
    const { packets } = this.raw;
    this.raw.send(...sent.map((one) => this.#trial.bytes(one)), PING);
    await vi.waitUntil(() => !this.#open || packets.some(({ cmd }) => cmd === 'pingresp'), {
      timeout: 20_000,
      interval: 1,
    });
    const all = packets.splice(0);
    const closed = !all.some(({ cmd }) => cmd === 'pingresp');
    return { closed, packets: all.filter(({ cmd }) => cmd !== 'pingresp') };
  }

  /** The same, for a connection that must stay open. */
  async ask(...sent: (Packet | Buffer)[]) {
    const { closed, packets } = await this.exchange(...sent);
    expect(closed).toBe(false);
    return packets;
  }

  /** The messages since the last exchange, each as its topic and payload. */
  async heard(): Promise<string[]> {
    return (await this.ask()).map(({ topic, payload }) => `${topic} ${payload}`);
  }
}

export class Trial {
  readonly subject: Subject;
  readonly version: 4 | 5;
  readonly listener: Listener;
  readonly clientId = randomBytes(8).toString('hex');

  constructor(subject: Subject, listener: Listener, version: 4 | 5) {
    this.subject = subject;
    this.listener = listener;
    this.version = version;
  }

  bytes(packet: Packet | Buffer): Buffer {
    return Buffer.isBuffer(packet) ? packet : mqttPacket.generate(packet, { protocolVersion: this.version });
  }

  connect(fields: object = {}): Packet {
    return {
      cmd: 'connect',
      protocolVersion: this.version,
      clientId: randomBytes(8).toString('hex'),
      ...fields,
    };
  }

  /** A packet from its first byte and its parts, for what mqtt-packet will not write. */
  packet(first: number, ...parts: (number[] | Buffer)[]): Buffer {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    expect(body.length).toBeLessThan(128);
    return Buffer.concat([Buffer.of(first, body.length), body]);
  }

  /** These properties behind their length. Before MQTT 5 there is nothing. */
  properties(...bytes: number[]): number[] {
    return this.version === 5 ? [bytes.length, ...bytes] : [];
  }

  async dial(): Promise<Peer> {
    return new Peer(await connectRaw(this.subject, this.listener, this.version), this);
  }

  async client(fields?: object): Promise<Peer> {
    const peer = await this.dial();
    expect(await peer.ask(this.connect(fields))).toMatchObject([{ cmd: 'connack' }]);
    return peer;
  }

  /** Expects each of these to end a connection of its own, and to do nothing else. */
  async expectFatal(...faults: (Packet | Buffer)[]): Promise<void> {
    for (const fault of faults) {
      const { closed, packets } = await (await this.client()).exchange(fault);
      expect(closed, this.bytes(fault).toString('hex')).toBe(true);
      for (const { cmd, reasonCode } of packets)
        expect([cmd, reasonCode >= 0x80]).toEqual(['disconnect', true]);
    }
    expect(await this.subject.commands()).toEqual([]);
  }

  /** The same, for first packets. */
  async expectTurnedAway(...firsts: (Packet | Buffer)[]): Promise<void> {
    for (const first of firsts) {
      const { closed, packets } = await (await this.dial()).exchange(first, publish('smuggled'));
      expect(closed, this.bytes(first).toString('hex')).toBe(true);
      for (const packet of packets) {
        expect(packet).toMatchObject({ cmd: 'connack', sessionPresent: false });
        expect(codeOf(packet)).toBeGreaterThan(0);
      }
    }
    expect(await this.subject.commands()).toEqual([]);
  }
}

export const codeOf = (packet: Packet): number => packet.returnCode ?? packet.reasonCode ?? 0;

/** A string as MQTT writes it. */
export function text(value: string | number[]): number[] {
  const bytes = [...Buffer.from(value)];
  return [0, bytes.length, ...bytes];
}

export function publish(payload: string, fields: object = {}): Packet {
  return { cmd: 'publish', topic: COMMAND, payload, qos: 0, dup: false, retain: false, ...fields };
}

export function subscribe(filters: string | string[], options: object = {}, messageId = 1): Packet {
  return {
    cmd: 'subscribe',
    messageId,
    subscriptions: [filters].flat().map((topic) => ({ topic, qos: 0, ...options })),
  };
}

export function unsubscribe(filters: string | string[], messageId = 2): Packet {
  return { cmd: 'unsubscribe', messageId, unsubscriptions: [filters].flat() };
}

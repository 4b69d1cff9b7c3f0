// The least MQTT client that can carry load: QoS 0, no reconnection, and one write or one WebSocket
// frame a packet, as a browser sends. MQTT.js under Node sends five, which would overstate the server's work.

import { once } from 'node:events';
import { connect } from 'node:net';
import mqttPacket, { type IConnectPacket, type Packet } from 'mqtt-packet';
import { WebSocket } from 'ws';
import { lengthBytesOf } from '#broker/fast-path.ts';
import { Message, MessageWriter } from '#broker/mqtt/message.ts';
import { readPacket } from '#broker/mqtt/read-packet.ts';
import type { Transport } from '#common/client/transport.ts';
import { MAX_TOPIC_ALIASES } from '#common/protocol/limits.ts';
import { topicRoot } from '#common/protocol/prefix.ts';

const CONNECT_WITHIN_MS = 20_000;
const MQTT_PORT = 1883;
const PUBLISH = 0x30;

interface Link {
  write(bytes: Buffer): void;
  backlog(): number;
  pause(): void;
  destroy(): void;
}

export type Greeting = Pick<IConnectPacket, 'clean' | 'will' | 'password' | 'username'> & {
  clientId?: string;
  /** Goes before every topic. */
  prefix?: string;
  /** Speak MQTT 5 with topic aliases, as a page does to the embedded broker. */
  aliases?: boolean;
};

export class Wire {
  /** Settles once the connection has closed, whoever closed it. */
  readonly closed: Promise<void>;
  open = true;
  bytesIn = 0;
  bytesOut = 0;
  onMessage: ((topic: string, payload: Buffer) => void) | undefined;

  readonly #link: Link;
  readonly #root: string;
  readonly #version: 4 | 5;
  readonly #parser: mqttPacket.Parser;
  readonly #writer: MessageWriter;
  /** Of what it is sent, by alias. */
  readonly #topics: string[] = [];
  readonly #subscribing = new Map<number | undefined, () => void>();
  #cause = 'it closed the connection';
  #messageId = 0;

  /** `url` is `ws://HOST:PORT/mqtt` or `mqtt://HOST:PORT`. Rejects unless the broker accepts. */
  static async connect(url: string, greeting: Greeting = {}): Promise<Wire> {
    const wire = new Wire(new URL(url), greeting);
    const deadline = setTimeout(() => wire.#fail('it did not answer'), CONNECT_WITHIN_MS);
    const answered = once(wire.#parser, 'packet').catch(() => undefined);
    const [answer]: Packet[] = (await Promise.race([answered, wire.closed])) ?? [];
    clearTimeout(deadline);
    const code = answer?.cmd === 'connack' ? (answer.returnCode ?? answer.reasonCode) : undefined;
    if (code === 0) return wire;
    if (answer?.cmd === 'connack')
      wire.#fail(answer.properties?.reasonString ?? `it refused, with return code ${code}`);
    wire.destroy();
    throw new Error(`Could not connect to ${new URL(url).host}: ${wire.#cause}.`);
  }

  private constructor(url: URL, { prefix, aliases, ...greeting }: Greeting) {
    this.#root = topicRoot(prefix);
    const protocolVersion = aliases ? 5 : 4;
    const properties = { topicAliasMaximum: MAX_TOPIC_ALIASES };
    this.#version = protocolVersion;
    this.#parser = mqttPacket.parser({ protocolVersion });
    this.#writer = new MessageWriter({ version: protocolVersion, properties });
    const greet = (): void =>
      this.send({ cmd: 'connect', protocolVersion, properties, clientId: '', keepalive: 0, ...greeting });
    /** Bytes given to the parser that it has yet to give back as packets. */
    let pending = 0;
    const read = (chunk: Buffer): void => {
      this.bytesIn += chunk.length;
      const packet = pending === 0 && isLonePublish(chunk) && readPacket(chunk, protocolVersion);
      if (packet && packet.cmd === 'publish') {
        this.#receive(packet.topic, packet.properties.topicAlias, packet.payload);
      } else {
        pending += chunk.length;
        this.#parser.parse(chunk);
      }
    };
    const socket = url.protocol === 'mqtt:' ? tcpSocket(url) : new WebSocket(url, 'mqtt');
    const pause = (): void => void socket.pause();
    if (socket instanceof WebSocket) {
      socket.on('open', greet).on('message', read);
      const backlog = (): number => socket.bufferedAmount;
      this.#link = {
        write: (bytes) => socket.send(bytes),
        backlog,
        pause,
        destroy: () => socket.terminate(),
      };
    } else {
      socket.on('connect', greet).on('data', read);
      const backlog = (): number => socket.writableLength;
      this.#link = { write: (bytes) => socket.write(bytes), backlog, pause, destroy: () => socket.destroy() };
    }
    socket.on('error', (error: Error) => this.#fail(error.message));
    this.closed = new Promise((resolve) => {
      socket.on('close', () => {
        this.open = false;
        resolve();
      });
    });
    this.#parser.on('error', (error: Error) => this.#fail(error.message));
    this.#parser.on('packet', (packet) => {
      pending -= packetSize(packet.length ?? 0);
      if (packet.cmd === 'publish' && typeof packet.payload !== 'string') {
        this.#receive(packet.topic, packet.properties?.topicAlias, packet.payload);
      } else if (packet.cmd === 'suback') {
        this.#subscribing.get(packet.messageId)?.();
        this.#subscribing.delete(packet.messageId);
      }
    });
  }

  /** Bytes that the system has yet to take. */
  get backlog(): number {
    return this.#link.backlog();
  }

  publish(topic: string, body: string | Uint8Array): void {
    const outgoing = this.#writer.write(new Message(this.#root + topic, body));
    if (outgoing) this.write(outgoing.packets);
  }

  /** Settles on the broker's word. It reads packets in order, so what is published next is answered on these anyway. */
  subscribe(...filters: string[]): Promise<void> {
    const subscriptions = filters.map((topic) => ({ topic: this.#root + topic, qos: 0 as const }));
    const messageId = this.#nextId();
    this.send({ cmd: 'subscribe', messageId, subscriptions });
    return new Promise((resolve) => this.#subscribing.set(messageId, resolve));
  }

  unsubscribe(...filters: string[]): void {
    const unsubscriptions = filters.map((filter) => this.#root + filter);
    this.send({ cmd: 'unsubscribe', messageId: this.#nextId(), unsubscriptions });
  }

  send(packet: Packet): void {
    this.write(mqttPacket.generate(packet, { protocolVersion: this.#version }));
  }

  write(bytes: Buffer): void {
    if (!this.open) return;
    this.bytesOut += bytes.length;
    this.#link.write(bytes);
  }

  /** For a `Line`. Closing that only stops its reading, and the wire stays as it is. */
  transport(): Transport {
    const deafen = (): void => {
      this.onMessage = undefined;
    };
    return {
      open: ({ opened, received }) => {
        this.onMessage = received;
        opened();
      },
      subscribe: (topic) => this.subscribe(topic),
      unsubscribe: (topic) => this.unsubscribe(topic),
      publish: (topic, payload) => this.publish(topic, payload),
      reopen: deafen,
      close: deafen,
    };
  }

  /** For good, as a frozen client does. */
  stopReading(): void {
    this.#link.pause();
  }

  destroy(): void {
    this.open = false;
    this.#link.destroy();
  }

  #receive(topic: string, alias: number | undefined, payload: Buffer): void {
    if (alias && topic) this.#topics[alias] = topic;
    this.onMessage?.((this.#topics[alias ?? 0] ?? topic).slice(this.#root.length), payload);
  }

  #nextId(): number {
    this.#messageId = (this.#messageId % 0xffff) + 1;
    return this.#messageId;
  }

  #fail(cause: string): void {
    if (this.open) this.#cause = cause;
    this.destroy();
  }
}

/** Of a packet with that much after its fixed header. */
function packetSize(rest: number): number {
  return 1 + lengthBytesOf(rest) + rest;
}

/** Nearly every read is one small publish. The parser would cost more than the server spent on sending it. */
function isLonePublish(chunk: Buffer): boolean {
  const [low, high] = [chunk[1] ?? 0, chunk[2] ?? 0];
  const rest = low < 0x80 ? low : (low & 0x7f) + (high << 7);
  return chunk[0] === PUBLISH && (low < 0x80 || high < 0x80) && packetSize(rest) === chunk.length;
}

function tcpSocket({ hostname, port }: URL): ReturnType<typeof connect> {
  return connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || MQTT_PORT), noDelay: true });
}

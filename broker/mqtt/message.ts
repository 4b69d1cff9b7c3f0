// What the room publishes, on its way to each reader. A form of the packet is written once for all who take that form.

import { MAX_TOPIC_ALIASES } from '#common/protocol/limits.ts';
import { fitAnswer } from '#common/protocol/short-answers.ts';
import { type Outgoing, writePublish } from '../fast-path.ts';
import type { Peer } from './acknowledgements.ts';

const CORRELATION_DATA = 0x09;
const TOPIC_ALIAS = 0x23;
const NONE = Buffer.alloc(0);
/** The property that gives each alias, by its number. */
const ALIASES = Array.from({ length: MAX_TOPIC_ALIASES + 1 }, (_, alias) => Buffer.of(TOPIC_ALIAS, 0, alias));
/** The page's streams and inputs, whose frames are hardly longer than their topics. */
const STREAM = /^[swi]\//;

export class Message {
  readonly topic: string;
  readonly #payload: Uint8Array | string;
  readonly #properties: Buffer = NONE;
  #before5: Outgoing | undefined;
  /** At MQTT 5: with its topic, and then under each alias. */
  #forms: Outgoing[] | undefined;

  constructor(topic: string, payload: Uint8Array | string, correlation?: Buffer) {
    this.topic = topic;
    this.#payload = payload;
    if (correlation) {
      const { length } = correlation;
      this.#properties = Buffer.concat([Buffer.of(CORRELATION_DATA, length >> 8, length), correlation]);
    }
  }

  get before5(): Outgoing {
    this.#before5 ??= writePublish(this.topic, this.#payload);
    return this.#before5;
  }

  /** With its topic for 0, and otherwise under an alias that the reader knows. */
  at5(alias: number): Outgoing {
    this.#forms ??= [];
    this.#forms[alias] ??=
      alias === 0
        ? writePublish(this.topic, this.#payload, this.#properties)
        : writePublish('', this.#payload, ALIASES[alias]);
    return this.#forms[alias];
  }

  /** With its topic, and the alias that will stand for that. */
  introducing(alias: number): Outgoing {
    return writePublish(this.topic, this.#payload, ALIASES[alias]);
  }

  /** An error in place of an answer that is too large. Anything else is left out, as the standard has it. */
  shortened(packetBytes: number): Outgoing | undefined {
    if (!this.topic.startsWith('clients/inbox/')) return undefined;
    // The packet's length may take two bytes more than that of an empty one.
    const room = packetBytes - writePublish(this.topic, '', this.#properties).packets.length - 2;
    const answer = fitAnswer(this.#payload, room);
    return answer === undefined ? undefined : writePublish(this.topic, answer, this.#properties);
  }
}

/** Picks the form of each message for one client. */
export class MessageWriter {
  readonly #version: number;
  readonly #packetBytes: number;
  readonly #aliases: number;
  /** The topic of each alias, from 1. The oldest gives way. */
  readonly #aliased: string[] = [];
  #nextPlace = 0;

  constructor({ version, properties }: Peer) {
    this.#version = version;
    this.#packetBytes = properties.maximumPacketSize ?? Number.POSITIVE_INFINITY;
    this.#aliases = Math.min(properties.topicAliasMaximum ?? 0, MAX_TOPIC_ALIASES);
  }

  write(message: Message): Outgoing | undefined {
    if (this.#version < 5) return message.before5;
    const alias = this.#aliased.indexOf(message.topic) + 1;
    const introduces = alias === 0 && this.#aliases > 0 && STREAM.test(message.topic);
    const outgoing = introduces ? message.introducing(this.#nextPlace + 1) : message.at5(alias);
    if (outgoing.packets.length > this.#packetBytes) return message.shortened(this.#packetBytes);
    if (introduces) {
      this.#aliased[this.#nextPlace] = message.topic;
      this.#nextPlace = (this.#nextPlace + 1) % this.#aliases;
    }
    return outgoing;
  }
}

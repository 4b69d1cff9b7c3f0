// Reads one whole packet from a client, at MQTT 3.1, 3.1.1 or 5. It is strict where mqtt-packet is not: about UTF-8,
// about which property may stand where, and about bytes that are left over.

import { Cursor } from './cursor.ts';
import { NO_PROPERTIES, type Place, type Properties, readProperties } from './properties.ts';
import { ProtocolError } from './reasons.ts';

/** As CONNECT gives it: 3 is MQTT 3.1, and 4 is 3.1.1. */
export type Version = 3 | 4 | 5;

export interface Connect {
  readonly cmd: 'connect';
  readonly clientId: string;
  readonly clean: boolean;
  /** Seconds. */
  readonly keepalive: number;
  readonly retainsWill: boolean;
  readonly password: Buffer | undefined;
  readonly properties: Properties;
}

export interface Publish {
  readonly cmd: 'publish';
  /** Empty where an alias stands for it. */
  readonly topic: string;
  readonly qos: 0 | 1 | 2;
  readonly retain: boolean;
  /** 0 at QoS 0. */
  readonly messageId: number;
  readonly properties: Properties;
  readonly payload: Buffer;
}

export interface FilterList {
  readonly cmd: 'subscribe' | 'unsubscribe';
  readonly messageId: number;
  readonly properties: Properties;
  readonly filters: readonly string[];
}

export type ClientPacket =
  | Connect
  | Publish
  | FilterList
  | { readonly cmd: 'puback' | 'pubrec' | 'pubrel' | 'pubcomp'; readonly messageId: number }
  | { readonly cmd: 'pingreq' }
  | { readonly cmd: 'disconnect'; readonly properties: Properties };

/** By a packet's first byte, whose low bits are fixed for all but PUBLISH. */
const KINDS: Readonly<Record<number, Exclude<ClientPacket['cmd'], 'publish'>>> = {
  16: 'connect',
  64: 'puback',
  80: 'pubrec',
  98: 'pubrel',
  112: 'pubcomp',
  130: 'subscribe',
  162: 'unsubscribe',
  192: 'pingreq',
  224: 'disconnect',
};
const PUBLISH = 3;
const AUTH = 0xf0;
/** A bridge between brokers adds this to its version. */
const BRIDGE = 0x80;
const WILDCARD = /[+#]/;

function malformed(text: string): ProtocolError {
  return new ProtocolError('malformed', text);
}

/** Of a client's first packet, so that even a bad CONNECT is answered in its own version. */
export function readVersion(packet: Buffer): Version {
  const cursor = new Cursor(packet);
  const kind = KINDS[cursor.byte()];
  cursor.varint();
  if (kind !== 'connect' || !['MQTT', 'MQIsdp'].includes(cursor.text()))
    throw new ProtocolError('protocolError', 'the first packet must be an MQTT CONNECT');
  const version = cursor.byte() & ~BRIDGE;
  if (version === 3 || version === 4 || version === 5) return version;
  throw new ProtocolError('unsupportedVersion', 'Sala speaks MQTT 3.1, 3.1.1 and 5');
}

/** Throws a `ProtocolError`. What it gives shares the packet's memory. */
export function readPacket(packet: Buffer, version: Version): ClientPacket {
  const cursor = new Cursor(packet);
  const first = cursor.byte();
  cursor.varint();
  if (first >> 4 === PUBLISH) return readPublish(cursor, version, first);
  const read = readOther(cursor, version, first);
  if (!cursor.done) throw malformed('a packet has bytes left over');
  return read;
}

function propertiesOf(cursor: Cursor, version: Version, place: Place): Properties {
  return version === 5 ? readProperties(cursor, place) : NO_PROPERTIES;
}

function readMessageId(cursor: Cursor): number {
  const id = cursor.uint16();
  if (id === 0) throw new ProtocolError('protocolError', 'a packet identifier is 0');
  return id;
}

function checkTopic(topic: string | undefined): void {
  if (topic === '' || (topic && WILDCARD.test(topic)))
    throw new ProtocolError('badTopic', 'a topic is empty, or holds a wildcard');
}

/** The low bits of its first byte are DUP, two of QoS, and RETAIN. */
function readPublish(cursor: Cursor, version: Version, first: number): Publish {
  const qos = ((first >> 1) & 3) as 0 | 1 | 2 | 3;
  if (qos === 3 || (qos === 0 && first & 8)) throw malformed('PUBLISH has QoS 3, or DUP at QoS 0');
  const topic = cursor.text();
  const messageId = qos === 0 ? 0 : readMessageId(cursor);
  const properties = propertiesOf(cursor, version, 'publish');
  if (topic !== '' || properties.topicAlias === undefined) checkTopic(topic);
  checkTopic(properties.responseTopic);
  return {
    cmd: 'publish',
    topic,
    qos,
    retain: (first & 1) === 1,
    messageId,
    properties,
    payload: cursor.rest(),
  };
}

function readOther(cursor: Cursor, version: Version, first: number): ClientPacket {
  const cmd = KINDS[first];
  switch (cmd) {
    case 'connect':
      return readConnect(cursor, version);
    case 'subscribe':
    case 'unsubscribe':
      return readFilters(cursor, version, cmd);
    case 'pingreq':
      return { cmd };
    case 'disconnect':
      return { cmd, properties: readReason(cursor, version, cmd) };
    case undefined:
      if (first === AUTH) throw new ProtocolError('protocolError', 'AUTH needs an authentication method');
      throw malformed('no client sends a packet of that type, or with those flags');
    default: {
      const messageId = readMessageId(cursor);
      readReason(cursor, version, 'ack');
      return { cmd, messageId };
    }
  }
}

/** A reason code and properties. Either may be left off the end. */
function readReason(cursor: Cursor, version: Version, place: Place): Properties {
  if (version === 5 && !cursor.done) cursor.byte();
  return cursor.done ? NO_PROPERTIES : propertiesOf(cursor, version, place);
}

function readConnect(cursor: Cursor, version: Version): Connect {
  cursor.text();
  cursor.byte();
  const flags = cursor.byte();
  const [reserved, clean, will, willQos1, willQos2, retainsWill = false, hasPassword, hasUser] = Array.from(
    { length: 8 },
    (_, bit) => (flags & (1 << bit)) !== 0,
  );
  if (reserved || (will ? willQos1 && willQos2 : willQos1 || willQos2 || retainsWill))
    throw malformed('the flags of CONNECT contradict each other');
  if (version < 5 && hasPassword && !hasUser) throw malformed('a password needs a user name');
  const keepalive = cursor.uint16();
  const properties = propertiesOf(cursor, version, 'connect');
  if (properties.authenticationData && properties.authenticationMethod === undefined)
    throw new ProtocolError('protocolError', 'authentication data needs a method');
  const clientId = cursor.text();
  if (will) {
    propertiesOf(cursor, version, 'will');
    checkTopic(cursor.text());
    cursor.binary();
  }
  if (hasUser) cursor.text();
  const password = hasPassword ? cursor.binary() : undefined;
  return { cmd: 'connect', clientId, clean: clean === true, keepalive, retainsWill, password, properties };
}

function readFilters(cursor: Cursor, version: Version, cmd: FilterList['cmd']): FilterList {
  const messageId = readMessageId(cursor);
  const properties = propertiesOf(cursor, version, cmd);
  const filters: string[] = [];
  while (!cursor.done) {
    filters.push(cursor.text());
    // Two bits of QoS. MQTT 5 adds No Local, Retain As Published and two of Retain Handling, which all hold by
    // themselves, since no client reads what a client writes and nothing is retained.
    const options = cmd === 'subscribe' ? cursor.byte() : 0;
    if ((options & 3) === 3 || options >= (version === 5 ? 0x30 : 4))
      throw malformed("a subscription's options are out of range");
  }
  if (filters.length === 0) throw new ProtocolError('protocolError', 'the list of filters is empty');
  return { cmd, messageId, properties, filters };
}

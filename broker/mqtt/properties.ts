// The properties that an MQTT 5 client may send, and in which packets.

import { Cursor } from './cursor.ts';
import { ProtocolError } from './reasons.ts';

export type Place = 'connect' | 'will' | 'publish' | 'ack' | 'subscribe' | 'unsubscribe' | 'disconnect';

function flag(cursor: Cursor): boolean {
  const value = cursor.byte();
  if (value > 1) throw new ProtocolError('protocolError', 'a property that is 0 or 1 is neither');
  return value === 1;
}

function nonZero(value: number): number {
  if (value === 0) throw new ProtocolError('protocolError', 'a maximum or an identifier is 0');
  return value;
}

const uint16 = (cursor: Cursor): number => cursor.uint16();
const uint32 = (cursor: Cursor): number => cursor.uint32();
const text = (cursor: Cursor): string => cursor.text();
const binary = (cursor: Cursor): Buffer => cursor.binary();
const MESSAGES = ['publish', 'will'] as const;

/** Each has its identifier, how to read it, and where it may stand. */
const PROPERTIES = {
  payloadFormatIndicator: [0x01, flag, MESSAGES],
  messageExpiryInterval: [0x02, uint32, MESSAGES],
  contentType: [0x03, text, MESSAGES],
  responseTopic: [0x08, text, MESSAGES],
  correlationData: [0x09, binary, MESSAGES],
  subscriptionIdentifier: [0x0b, (cursor): number => nonZero(cursor.varint()), ['subscribe']],
  sessionExpiryInterval: [0x11, uint32, ['connect', 'disconnect']],
  authenticationMethod: [0x15, text, ['connect']],
  authenticationData: [0x16, binary, ['connect']],
  requestProblemInformation: [0x17, flag, ['connect']],
  willDelayInterval: [0x18, uint32, ['will']],
  requestResponseInformation: [0x19, flag, ['connect']],
  reasonString: [0x1f, text, ['ack', 'disconnect']],
  receiveMaximum: [0x21, (cursor): number => nonZero(cursor.uint16()), ['connect']],
  topicAliasMaximum: [0x22, uint16, ['connect']],
  topicAlias: [0x23, uint16, ['publish']],
  maximumPacketSize: [0x27, (cursor): number => nonZero(cursor.uint32()), ['connect']],
} as const satisfies Record<string, Rule>;

type Rule = readonly [id: number, read: (cursor: Cursor) => unknown, places: readonly Place[]];

/** It may stand anywhere, any number of times. Sala has no use for it. */
const USER_PROPERTY = 0x26;

export type Properties = {
  readonly [Name in keyof typeof PROPERTIES]?: ReturnType<(typeof PROPERTIES)[Name][1]>;
};

export const NO_PROPERTIES: Properties = {};

const BY_ID = new Map(
  Object.entries<Rule>(PROPERTIES).map(([name, [id, read, places]]) => [id, { name, read, places }]),
);

export function readProperties(packet: Cursor, place: Place): Properties {
  const length = packet.varint();
  if (length === 0) return NO_PROPERTIES;
  const cursor = new Cursor(packet.take(length));
  const properties: Record<string, unknown> = {};
  while (!cursor.done) {
    const id = cursor.byte();
    const rule = BY_ID.get(id);
    if (id === USER_PROPERTY) {
      cursor.text();
      cursor.text();
    } else if (!rule?.places.includes(place)) {
      throw new ProtocolError('malformed', `property ${id} has no place in that packet`);
    } else if (rule.name in properties) {
      throw new ProtocolError('protocolError', `property ${id} is given twice`);
    } else {
      properties[rule.name] = rule.read(cursor);
    }
  }
  return properties;
}

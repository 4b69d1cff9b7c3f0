// Writes the broker's own packets in the form that one client can take: its version, its size, and with or without
// a reason string.

import mqttPacket, { type Packet } from 'mqtt-packet';
import { MAX_PACKET_BYTES, MAX_TOPIC_ALIASES } from '#common/protocol/limits.ts';
import { MAX_UNRELEASED } from '../limits.ts';
import type { Properties } from './properties.ts';
import type { FilterList, Publish, Version } from './read-packet.ts';
import { CODES, type Reason } from './reasons.ts';

/** What is left out has the standard's default, which is true of Sala: it takes QoS 2, and wildcards. */
const OFFER = {
  // The limit is on what follows the four bytes of type and length.
  maximumPacketSize: MAX_PACKET_BYTES + 4,
  receiveMaximum: MAX_UNRELEASED,
  topicAliasMaximum: MAX_TOPIC_ALIASES,
  sessionExpiryInterval: 0,
  retainAvailable: false,
  sharedSubscriptionAvailable: false,
  subscriptionIdentifiersAvailable: false,
};

/** Before MQTT 5, any other refusal of CONNECT is a closed connection. */
const RETURN_CODES: Readonly<Record<number, number>> = {
  [CODES.unsupportedVersion]: 1,
  [CODES.badClientId]: 2,
  [CODES.quotaExceeded]: 3,
  [CODES.badPassword]: 4,
  [CODES.notAuthorised]: 5,
};

export interface Peer {
  readonly version: Version;
  /** Of its CONNECT. */
  readonly properties: Properties;
}

/** Each of these gives nothing if the client has no such packet, or room for it. */
type Written = Buffer | undefined;

export function writeWelcome(peer: Peer, assignedClientIdentifier: string | undefined): Written {
  const properties = { ...OFFER, ...(assignedClientIdentifier && { assignedClientIdentifier }) };
  return write(peer, { cmd: 'connack', sessionPresent: false, returnCode: 0, reasonCode: 0, properties });
}

export function writeRejection(peer: Peer, { code, text }: Reason): Written {
  const returnCode = RETURN_CODES[code];
  if (peer.version < 5 && returnCode === undefined) return undefined;
  // CONNACK has no code for these two.
  const reasonCode = code === CODES.shuttingDown || code === CODES.takenOver ? CODES.unavailable : code;
  return write(peer, { cmd: 'connack', sessionPresent: false, returnCode, reasonCode }, text);
}

export function writeDisconnect(peer: Peer, { code, text }: Reason): Written {
  return peer.version === 5 ? write(peer, { cmd: 'disconnect', reasonCode: code }, text) : undefined;
}

/** For MQTT 5 alone. */
export function writeRefusal(peer: Peer, { qos, messageId }: Publish, { code, text }: Reason): Written {
  return write(
    peer,
    { cmd: qos === 1 ? 'puback' : 'pubrec', messageId, reasonCode: code },
    ifWanted(peer, text),
  );
}

/** With a verdict for each filter. One that is granted gets QoS 0, at which the room sends. */
export function writeVerdicts(
  peer: Peer,
  { cmd, messageId }: FilterList,
  verdicts: (Reason | undefined)[],
): Written {
  const granted = verdicts.map((reason) =>
    !reason ? CODES.success : peer.version < 5 ? CODES.unspecified : reason.code,
  );
  const text = [...new Set(verdicts.flatMap((reason) => reason?.text ?? []))].join('; ');
  return write(
    peer,
    { cmd: cmd === 'subscribe' ? 'suback' : 'unsuback', messageId, granted },
    ifWanted(peer, text),
  );
}

function ifWanted({ properties }: Peer, text: string): string | undefined {
  return properties.requestProblemInformation === false ? undefined : text;
}

function write(peer: Peer, packet: Packet, reasonString?: string): Written {
  const whole = reasonString ? ({ ...packet, properties: { reasonString } } as Packet) : packet;
  const bytes = mqttPacket.generate(whole, { protocolVersion: peer.version });
  if (bytes.length <= (peer.properties.maximumPacketSize ?? bytes.length)) return bytes;
  return reasonString ? write(peer, packet) : undefined;
}

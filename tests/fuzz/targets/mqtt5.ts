// What a client sends, at both versions and with every property. A packet that Sala accepts means what mqtt-packet
// says it means, and whatever Sala writes in answer is well formed and within the client's size.

import assert from 'node:assert/strict';
import { generate, type Packet, parser } from 'mqtt-packet';
import { writeDisconnect, writeVerdicts, writeWelcome } from '#broker/mqtt/acknowledgements.ts';
import { Message, MessageWriter } from '#broker/mqtt/message.ts';
import { type ClientPacket, readPacket, readVersion, type Version } from '#broker/mqtt/read-packet.ts';
import { because, ProtocolError } from '#broker/mqtt/reasons.ts';
import { unwrap, wrap } from '#broker/outside/tunnel.ts';
import { below, chance, type Random } from '#common/game/random.ts';
import { mutateBytes, noise } from '../mutate/bytes.ts';
import { oneOf } from '../mutate/draw.ts';
import { refused, type Target, type Verdict } from '../target.ts';

const WORDS = ['clients/lobby/sala', 'clients/inbox/ana12345', 'año', '\ufeff', '\ufffd', 'a/#', ''];
const REASON = because('notAuthorised', 'a reason that is too long for some');

function some(random: Random, all: object): object {
  return Object.fromEntries(Object.entries(all).filter(() => chance(random, 0.4)));
}

function soundPacket(random: Random, protocolVersion: Version): Packet {
  const word = (): string => oneOf(random, WORDS);
  const number = (): number => oneOf(random, [1, 2, 8, 40, 127, 128, 200, 65_535]);
  const userProperties = { [word()]: [word(), word()] };
  const message = {
    payloadFormatIndicator: true,
    messageExpiryInterval: number(),
    contentType: word(),
    responseTopic: word(),
    correlationData: noise(random, below(random, 20)),
    userProperties,
  };
  const connect = {
    sessionExpiryInterval: number(),
    receiveMaximum: number(),
    maximumPacketSize: number(),
    topicAliasMaximum: number(),
    requestResponseInformation: true,
    requestProblemInformation: false,
    authenticationMethod: word(),
    userProperties,
  };
  const messageId = number();
  const will = {
    topic: 'w',
    payload: 'gone',
    properties: some(random, { ...message, willDelayInterval: 1 }),
  };
  const login = { username: word(), password: noise(random, 3) };
  return oneOf(random, [
    {
      cmd: 'connect',
      protocolVersion,
      clientId: word(),
      keepalive: number(),
      ...some(random, { will }),
      ...(chance(random, 0.5) && login),
      properties: some(random, connect),
    },
    {
      cmd: 'publish',
      topic: word(),
      payload: noise(random, 5),
      qos: below(random, 3),
      messageId,
      properties: some(random, { ...message, topicAlias: number() }),
    },
    {
      cmd: 'subscribe',
      messageId,
      subscriptions: [word(), word()].map((topic) => ({ topic, qos: 1, rh: 2 })),
      properties: some(random, { subscriptionIdentifier: number(), userProperties }),
    },
    {
      cmd: 'unsubscribe',
      messageId,
      unsubscriptions: [word()],
      properties: some(random, { userProperties }),
    },
    {
      cmd: 'pubrel',
      messageId,
      reasonCode: 0,
      properties: some(random, { reasonString: word(), userProperties }),
    },
    {
      cmd: 'disconnect',
      reasonCode: 0,
      properties: some(random, { sessionExpiryInterval: number(), reasonString: word() }),
    },
  ]) as Packet;
}

function parse(bytes: Buffer, protocolVersion: Version): Record<string, unknown> | Error {
  let read: Record<string, unknown> | Error = new Error('it is cut short');
  const keep = (outcome: object): void => {
    read = outcome as Record<string, unknown>;
  };
  parser({ protocolVersion }).on('packet', keep).on('error', keep).parse(bytes);
  return read;
}

function compare(ours: ClientPacket, bytes: Buffer, version: Version): void {
  const theirs = parse(bytes, version);
  // Sala has no use for a client's reason codes, and so does not check them.
  if (theirs instanceof Error && /reason code/.test(theirs.message)) return;
  if (theirs instanceof Error) throw theirs;
  const { userProperties: _, ...properties } = (theirs.properties ?? {}) as Record<string, unknown>;
  const same: Record<string, unknown> = {
    ...theirs,
    properties,
    messageId: theirs.messageId ?? 0,
    retainsWill: (theirs.will as { retain: boolean } | undefined)?.retain ?? false,
    filters:
      theirs.unsubscriptions ??
      (theirs.subscriptions as { topic: string }[] | undefined)?.map(({ topic }) => topic),
  };
  for (const [name, value] of Object.entries(ours)) assert.deepEqual(value, same[name], name);
}

function checkAnswers(packet: ClientPacket, version: Version, random: Random): void {
  const properties = packet.cmd === 'connect' ? packet.properties : {};
  const peer = { version, properties };
  const correlation = packet.cmd === 'publish' ? packet.properties.correlationData : undefined;
  const reply = { inbox: undefined, correlation: correlation?.toString('base64') };
  const answer = Buffer.from(
    JSON.stringify({
      type: oneOf(random, ['error', 'view']),
      code: 'paused',
      message: 'ñ"'.repeat(below(random, 99)),
    }),
  );
  assert.deepEqual(unwrap(Buffer.from(wrap(answer, reply))), { payload: answer, reply });
  const writer = new MessageWriter(peer);
  for (const bytes of [
    writeWelcome(peer, 'assigned'),
    writeDisconnect(peer, REASON),
    'filters' in packet
      ? writeVerdicts(
          peer,
          packet,
          packet.filters.map(() => REASON),
        )
      : undefined,
    ...['clients/inbox/ana12345', 's/a', 's/a'].map(
      (topic) => writer.write(new Message(topic, answer, correlation))?.packets,
    ),
  ]) {
    if (!bytes) continue;
    assert(bytes.length <= (properties.maximumPacketSize ?? bytes.length), "it is over the client's size");
    const read = parse(bytes, version);
    if (read instanceof Error) throw read;
    if (read.cmd === 'publish') JSON.parse(`${read.payload}`);
  }
}

function check(bytes: Buffer, session: Version, random: Random): Verdict {
  try {
    const version = bytes[0] === 0x10 ? readVersion(bytes) : session;
    const packet = readPacket(bytes, version);
    compare(packet, bytes, version);
    checkAnswers(packet, version, random);
    return `accepted: ${packet.cmd}`;
  } catch (error) {
    if (error instanceof ProtocolError) return refused(error.text);
    throw error;
  }
}

/** With a true length, since the splitter gives only such packets. */
function reframed(first: number, body: Buffer): Buffer {
  const { length } = body;
  return Buffer.concat([
    Buffer.from(length < 128 ? [first, length] : [first, length | 0x80, length >> 7]),
    body,
  ]);
}

export const target: Target = function* (random) {
  for (;;) {
    const version = chance(random, 0.8) ? 5 : 4;
    const sound = generate(soundPacket(random, version), { protocolVersion: version });
    const body = sound.subarray((sound[1] ?? 0) < 128 ? 2 : 3);
    const first = chance(random, 0.03) ? below(random, 256) : (sound[0] ?? 0);
    const bytes = reframed(first, chance(random, 0.2) ? body : mutateBytes(random, body).subarray(0, 300));
    yield { bytes, run: () => check(bytes, version, random) };
  }
};

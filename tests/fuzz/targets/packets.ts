// MQTT framing: however the bytes are cut, the splitter gives what a plain reading of the whole gives.

import assert from 'node:assert/strict';
import { generate, type Packet } from 'mqtt-packet';
import type { Reason } from '#broker/mqtt/reasons.ts';
import { PacketSplitter } from '#broker/packet-splitter.ts';
import { below, chance, type Random } from '#common/game/random.ts';
import { MAX_PACKET_BYTES } from '#common/protocol/limits.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { oneOf } from '../mutate/draw.ts';
import type { Target, Verdict } from '../target.ts';

/** Its header declares `length` bytes, three of which are the topic. */
function publish(length: number): Packet {
  return {
    cmd: 'publish',
    topic: 't',
    payload: Buffer.alloc(length - 3, 'x'),
    qos: 0,
    dup: false,
    retain: false,
  };
}

const SMALL = (
  [
    { cmd: 'connect', clientId: 'fuzz' },
    { cmd: 'subscribe', messageId: 1, subscriptions: [{ topic: 'clients/+/players', qos: 0 }] },
    { cmd: 'pingreq' },
    { cmd: 'disconnect' },
    ...[3, 10, 127, 128].map(publish),
  ] satisfies Packet[]
).map((packet) => generate(packet));
const LARGE = [16_383, 16_384, MAX_PACKET_BYTES, MAX_PACKET_BYTES + 1].map((size) => generate(publish(size)));

/** Written from the standard, and shares nothing with the splitter. */
function readWhole(bytes: Buffer): { packets: Buffer[]; verdict: Verdict } {
  const packets: Buffer[] = [];
  for (let rest = bytes; rest.length > 0; ) {
    const digits = [...rest.subarray(1, 5)];
    const last = digits.findIndex((digit) => digit < 128);
    const length = (last < 0 ? digits : digits.slice(0, last + 1)).reduceRight(
      (n, d) => n * 128 + (d % 128),
      0,
    );
    if (length > MAX_PACKET_BYTES) return { packets, verdict: 'refused: too large' };
    if (last < 0 && digits.length === 4) return { packets, verdict: 'refused: malformed length' };
    const size = 2 + last + length;
    if (last < 0 || size > rest.length) return { packets, verdict: 'accepted: waiting for more' };
    packets.push(rest.subarray(0, size));
    rest = rest.subarray(size);
  }
  return { packets, verdict: 'accepted: whole packets' };
}

function check(bytes: Buffer, random: Random): Verdict {
  const packets: Buffer[] = [];
  const splitter = new PacketSplitter((packet) => packets.push(packet));
  const longest = oneOf(random, [2, 8, 64, bytes.length + 2]);
  let fault: Reason | undefined;
  for (let at = 0; at < bytes.length && fault === undefined; ) {
    const size = below(random, longest + (at >> 4));
    fault = splitter.feed(bytes.subarray(at, at + size));
    at += size;
  }
  const expected = readWhole(bytes);
  assert.equal(
    fault !== undefined,
    expected.verdict.startsWith('refused'),
    `${fault?.text}, for ${expected.verdict}`,
  );
  assert(Buffer.concat(packets).equals(Buffer.concat(expected.packets)), 'the bytes differ');
  assert.equal(`${packets.map(({ length }) => length)}`, `${expected.packets.map(({ length }) => length)}`);
  return expected.verdict;
}

export const target: Target = function* (random) {
  for (;;) {
    const packets = Array.from({ length: 1 + below(random, 4) }, () => {
      const packet = oneOf(random, chance(random, 0.002) ? LARGE : SMALL);
      if (chance(random, 0.6)) return packet;
      // Only a header means anything to the splitter.
      return Buffer.concat([mutateBytes(random, packet.subarray(0, 5)), packet.subarray(5)]);
    });
    const bytes = Buffer.concat(packets);
    yield { bytes, run: () => check(bytes, random) };
  }
};

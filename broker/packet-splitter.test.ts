import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PacketSplitter } from './packet-splitter.ts';
import { wire } from './testing/raw-client.ts';

test('packets come out whole and in order, wherever the stream is cut', () => {
  const packet = fc.oneof(
    fc.constant(wire.ping()),
    fc.nat(20_000).map((length) => wire.publish('t', 'abc'.repeat(length))),
    fc.string({ maxLength: 140 }).map((text) => wire.publish('t', text)),
  );
  const cuts = fc.array(fc.oneof(fc.nat(4), fc.nat(70_000)), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.array(packet), cuts, (packets, lengths) => {
      const found: string[] = [];
      const splitter = new PacketSplitter((bytes) => found.push(bytes.toString('latin1')));
      let rest = Buffer.concat(packets);
      for (const length of [...lengths, rest.length]) {
        expect(splitter.feed(rest.subarray(0, length))).toBeUndefined();
        rest = rest.subarray(length);
      }
      expect(found).toEqual(packets.map((bytes) => bytes.toString('latin1')));
    }),
    { seed: 1, numRuns: process.env.LONG_TESTS ? 10_000 : 200 },
  );
});

test('a length that never ends is a fault', () => {
  const splitter = new PacketSplitter(() => expect.unreachable());
  expect(splitter.feed(Buffer.of(0x30, 0x80, 0x80, 0x80, 0x80)).text).toContain('four bytes');
});

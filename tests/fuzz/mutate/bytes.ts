// Damage that knows nothing of a format.

import { below, type Random } from '#common/game/random.ts';
import { EDGES, oneOf, repeatedly } from './draw.ts';

type Mutation = (bytes: Buffer, at: number, random: Random) => Buffer;

function spliced(bytes: Buffer, at: number, removed: number, added: ArrayLike<number>): Buffer {
  return Buffer.concat([bytes.subarray(0, at), Uint8Array.from(added), bytes.subarray(at + removed)]);
}

export function noise(random: Random, length: number): Buffer {
  return Buffer.from(Array.from({ length }, () => below(random, 256)));
}

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value | 0);
  return bytes;
}

const flipBit: Mutation = (bytes, at, random) =>
  spliced(bytes, at, 1, [(bytes[at] ?? 0) ^ (1 << below(random, 8))]);

const MUTATIONS: readonly Mutation[] = [
  flipBit,
  flipBit,
  (bytes, at, random) => spliced(bytes, at, 1, noise(random, 1)),
  (bytes, at, random) => spliced(bytes, at, 1, [oneOf(random, [0, 1, 0x7f, 0x80, 0xff])]),
  (bytes, at, random) => spliced(bytes, at, 4, int32(oneOf(random, EDGES))),
  (bytes, at, random) => spliced(bytes, at, 0, noise(random, 1 + below(random, 8))),
  (bytes, at, random) => spliced(bytes, at, 1 + below(random, 8), []),
  (bytes, at, random) =>
    spliced(bytes, at, 0, Buffer.alloc(below(random, 40), oneOf(random, [0, 0x80, 0xff]))),
  (bytes, at, random) => spliced(bytes, at, 0, bytes.subarray(below(random, bytes.length)).subarray(0, 32)),
  (bytes, at) => bytes.subarray(0, at),
];

/** Leaves the original alone. */
export function mutateBytes(random: Random, original: Uint8Array): Buffer {
  return repeatedly<Buffer>(random, Buffer.from(original), (bytes) =>
    oneOf(random, MUTATIONS)(bytes, below(random, bytes.length), random),
  );
}

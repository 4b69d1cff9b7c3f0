// Damage to a frame of the stream that respects its layout: inside its JSON, or in its counts.

import { below, chance, type Random } from '#common/game/random.ts';
import { BitReader, BitWriter } from '#common/sync/bits.ts';
import { HEADER_BYTES, isKeyframe } from '#common/sync/stream.ts';
import { mutateBytes } from './bytes.ts';
import { EDGES, oneOf } from './draw.ts';
import { mutateJson } from './json.ts';

const WORDS = [
  ...['number', 'flag', 'choice', 'nullable', 'struct', 'variant', 'list'],
  ...['kind', 'scale', 'stride', 'options', 'of', 'fields', 'cases', 'key', 'type'],
];

const json = (bytes: Uint8Array): Record<string, unknown> => JSON.parse(Buffer.from(bytes).toString());

function mutateKeyframe(random: Random, frame: Uint8Array): Uint8Array {
  const input = new BitReader(frame.subarray(HEADER_BYTES));
  let preamble = input.bytes();
  input.bit();
  let table = input.bytes();
  const body = frame.subarray(table.byteOffset - frame.byteOffset + table.length);

  const part = below(random, 10);
  if (part === 0) table = Buffer.from(mutateJson(random, json(table), WORDS));
  else if (part === 1) preamble = Buffer.from(mutateJson(random, json(preamble), WORDS));
  else {
    const { fields, ...rest } = json(preamble);
    preamble = Buffer.from(`{"fields":${mutateJson(random, fields, WORDS)},${JSON.stringify(rest).slice(1)}`);
  }
  const out = new BitWriter();
  out.bytes(preamble);
  out.bit(true);
  out.bytes(table);
  return Buffer.concat([frame.subarray(0, HEADER_BYTES), out.finish(), body]);
}

/** Puts a well-formed number at any bit. Noise seldom spells a large one. */
function insertNumber(random: Random, frame: Uint8Array): Uint8Array {
  const start = Math.max(HEADER_BYTES, frame.length - 1 - below(random, 64));
  const input = new BitReader(frame.subarray(start));
  const out = new BitWriter();
  for (let bits = below(random, 8); bits > 0 && !input.atEnd; bits--) out.bit(input.bit());
  out.unsigned(Math.abs(oneOf(random, EDGES)));
  while (!input.atEnd) out.bit(input.bit());
  return Buffer.concat([frame.subarray(0, start), out.finish()]);
}

export function mutateFrame(random: Random, frame: Uint8Array): Uint8Array {
  if (isKeyframe(frame) && chance(random, 0.7)) return mutateKeyframe(random, frame);
  if (chance(random, 0.3)) return insertNumber(random, frame);
  const kept = chance(random, 0.9) ? HEADER_BYTES : 0;
  return Buffer.concat([frame.subarray(0, kept), mutateBytes(random, frame.subarray(kept))]);
}

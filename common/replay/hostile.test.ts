// Files that no recorder writes. Most are short, and ask for far more than their size.

import { expect, it } from 'vitest';
import { BitWriter } from '#common/sync/bits.ts';
import { choice, flag, list, nullable, struct, variant } from '#common/sync/fields.ts';
import { StreamDecoder } from '#common/sync/stream.ts';
import { packFrames, replayOpening } from './file.ts';
import { Recording } from './recording.ts';

const HEADER = { game: 'any', title: 'Any', players: [], tickRate: 30 };
const LONGEST = 2 ** 17;
type Write = (out: BitWriter) => void;

const emptyList: Write = (out) => out.signed(0);
/** A list of new items that take no bits of their own. */
const freeItems = (length: number) => (out: BitWriter) => {
  out.signed(length);
  for (let at = 0; at < length; at++) out.bits(0b10, 2);
};

function keyframe(view: unknown, state: Write, event: unknown = flag, events = emptyList): Uint8Array {
  const out = new BitWriter();
  out.bits(2 ** 23, 24);
  out.bytes(Buffer.from(JSON.stringify({ version: 2, fields: { view, event }, map: null })));
  out.bit(true);
  out.bytes(Buffer.from('{}'));
  for (const write of [emptyList, emptyList, emptyList, state, events]) write(out);
  return out.finish();
}

function delta(tick: number, state?: Write, events = emptyList): Uint8Array {
  const out = new BitWriter();
  out.bits(tick % 4096, 24);
  // The same table and round, the expected tick, and the same acks.
  out.bits(0, 3);
  out.bits(state ? 1 : 0, 2);
  state?.(out);
  events(out);
  return out.finish();
}

const open = (frames: Uint8Array[], header = {}) =>
  new Recording(Buffer.concat([replayOpening({ ...HEADER, ...header }), packFrames(frames)]));
const ticks = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

it.each([
  ['a missing part', { kind: 'list' }],
  ['an unknown kind', { kind: 'text' }],
  ['a stride of 0', { kind: 'number', scale: 1, stride: 0 }],
  ['a scale of 0', { kind: 'number', scale: 0 }],
  ['a field called __proto__', JSON.parse('{"kind":"struct","fields":{"__proto__":{"kind":"flag"}}}')],
  ['a case with a field called type', variant({ a: { type: choice(['b']) }, b: {} })],
  ['deep nesting', ticks(20).reduce((inner) => nullable(inner), flag)],
])('refuses a field table with %s', (_, view) => {
  expect(() => new StreamDecoder().decode(keyframe(view, emptyList))).toThrow('the field table is not sound');
});

it('refuses a frame whose items have many fields of no bits each', () => {
  const wide = struct(Object.fromEntries(ticks(16).map((at) => [`f${at}`, choice(['only'])])));
  expect(() => open([keyframe(list(wide), freeItems(LONGEST))])).toThrow('stands for over');
});

it('refuses a state that grows with every frame', () => {
  const view = list(list(choice(['only'])));
  const first = keyframe(view, (out) => {
    freeItems(1)(out);
    freeItems(LONGEST)(out);
  });
  // Each carries the old lists on, and adds a copy of the first.
  const copies = ticks(20).map((tick) =>
    delta(tick, (out) => {
      out.signed(1);
      out.unsigned(tick);
      out.bit(true);
      out.signed(-tick);
      out.signed(0);
      out.unsigned(LONGEST);
    }),
  );
  expect(open([first, ...copies.slice(0, 3)]).at(3).state).toHaveLength(4);
  expect(() => open([first, ...copies])).toThrow('the state has over');
});

it.runIf(process.env.LONG_TESTS)('refuses events without end', () => {
  const flood = ticks(12).map((tick) => delta(tick, undefined, freeItems(LONGEST)));
  expect(() => open([keyframe(list(flag), emptyList, choice(['only'])), ...flood])).toThrow(
    'too many events',
  );
});

it.runIf(process.env.LONG_TESTS)('refuses frames without end', () => {
  const bytes = Buffer.concat([replayOpening(HEADER), Buffer.alloc(1_000_001, 0x80)]);
  expect(() => new Recording(bytes)).toThrow('over 1000000 frames');
});

it('seeks in a replay whose states are too large to bookmark them all', () => {
  const last = 128 * 36;
  const replay = open([
    keyframe(list(choice(['only'])), freeItems(LONGEST)),
    ...ticks(last).map((at) => delta(at)),
  ]);
  const wanted = [last - 1, 5, last - 200, last];
  expect(wanted.map((tick) => replay.at(tick).tick)).toEqual(wanted);
});

it.each([{ tickRate: '30' }, { tickRate: 1e300 }, { players: null }, { title: {} }])(
  'refuses a header with %j',
  (header) => {
    expect(() => open([keyframe(list(flag), emptyList)], header)).toThrow('no proper header');
  },
);

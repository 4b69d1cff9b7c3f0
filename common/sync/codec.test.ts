import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BitReader, BitWriter } from './bits.ts';
import { codecFor } from './codec.ts';
import {
  busy,
  choice,
  type Field,
  fixed,
  flag,
  int,
  list,
  nullable,
  quantise,
  struct,
  variant,
} from './fields.ts';

const seeded = { seed: 1, numRuns: process.env.LONG_TESTS ? 20_000 : 400 };

const table = struct({
  count: int,
  mood: nullable(choice(['calm', 'wary', 'angry'])),
  marks: list(flag),
  units: list(struct({ id: int, x: busy(fixed(64), 16), tags: list(int) }), 'id'),
  last: variant({ none: {}, hit: { by: nullable(int) } }),
});

// Small ranges, so that one value often shares parts with the next.
const values = fc.record({
  count: fc.integer({ min: -(2 ** 30), max: 2 ** 30 }),
  mood: fc.constantFrom(null, 'calm', 'wary', 'angry'),
  marks: fc.array(fc.boolean()),
  units: fc.array(
    fc.record({
      id: fc.nat(5),
      x: fc.integer({ min: -2, max: 2 }).map((steps) => quantise(steps * 1.37, 64)),
      tags: fc.array(fc.nat(1), { maxLength: 1 }),
    }),
  ),
  last: fc.oneof(
    fc.constant({ type: 'none' }),
    fc.record({ type: fc.constant('hit'), by: fc.option(fc.nat(2)) }),
  ),
});

function encode<T>(field: Field<T>, value: T, before?: T): Uint8Array {
  const out = new BitWriter();
  codecFor(field).write(out, value, before);
  return out.finish();
}

describe('the codec', () => {
  it('reads back each value of a series, from the one before', () => {
    fc.assert(
      fc.property(fc.array(values, { minLength: 1 }), (series) => {
        let read: unknown;
        series.forEach((value, index) => {
          read = codecFor(table).read(new BitReader(encode(table, value, series[index - 1])), read);
          expect(read).toEqual(value);
        });
      }),
      seeded,
    );
  });

  it('spends a few bytes on one change in a long list, and shares the rest', () => {
    const field = list(struct({ id: int, hits: int }), 'id');
    const before = Array.from({ length: 5000 }, (_, id) => ({ id, hits: 0 }));
    const after = before.filter(({ id }) => id !== 17).with(3000, { id: 3001, hits: 1 });
    const bytes = encode(field, after, before);
    const read = codecFor(field).read(new BitReader(bytes), before);
    expect(bytes.length).toBeLessThan(16);
    expect(read).toEqual(after);
    expect(read[4000]).toBe(before[4001]);
  });

  it('spends no bits on the quiet fields beside a busy one', () => {
    const quiet = Array.from({ length: 30 }, (_, at) => `f${at}`);
    const field = struct({ x: busy(int, 32), ...Object.fromEntries(quiet.map((name) => [name, int])) });
    const before = { x: 0, ...Object.fromEntries(quiet.map((name) => [name, 0])) };
    expect(encode(field, { ...before, x: 15 }, before)).toHaveLength(1);
  });

  it('spends one bit on the place of each busy item, while none has moved', () => {
    const field = list(struct({ id: int, x: busy(int, 1) }), 'id');
    const before = Array.from({ length: 8 }, (_, id) => ({ id, x: 0 }));
    const after = before.map(({ id }) => ({ id, x: 1 }));
    // An item is that bit, a flag and three bits for x, and the end of its quiet fields.
    expect(encode(field, after, before)).toHaveLength(Math.ceil((1 + 8 * 6) / 8));
  });

  it('reads back numbers of any width in any order of code, from any bit', () => {
    const number = fc.tuple(fc.integer({ min: -(2 ** 38), max: 2 ** 38 }), fc.nat(38), fc.nat(16));
    fc.assert(
      fc.property(fc.array(number), (drawn) => {
        const numbers = drawn.map(([value, shift, order]) => [Math.trunc(value / 2 ** shift) + 0, order]);
        const out = new BitWriter();
        for (const [value, order] of numbers) out.signed(value, order);
        const input = new BitReader(out.finish());
        expect(numbers.map(([, order]) => [input.signed(order), order])).toEqual(numbers);
      }),
      seeded,
    );
  });

  it('refuses to write what the table does not describe', () => {
    expect(() => encode(int, Number.NaN)).toThrow(RangeError);
    expect(() => encode(choice(['a', 'b']), 'c')).toThrow('"c" is not one of a, b');
  });

  it('meets random bytes with a value or a RangeError', () => {
    fc.assert(
      fc.property(
        fc.uint8Array({ maxLength: 60 }),
        fc.option(values, { nil: undefined }),
        (bytes, before) => {
          try {
            expect(codecFor(table).read(new BitReader(bytes), before)).toHaveProperty('units');
          } catch (error) {
            expect(error).toBeInstanceOf(RangeError);
          }
        },
      ),
      seeded,
    );
  });
});

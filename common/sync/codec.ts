// Turns a field table into a codec that writes a value as its difference from an earlier one.
// Without an earlier value it writes the whole. Reading shares whatever did not change.

import type { BitReader, BitWriter } from './bits.ts';
import type { Field, Shape } from './fields.ts';

export interface Codec<T> {
  /** Whether the two would read the same at the other end. */
  same(a: T, b: T): boolean;
  write(out: BitWriter, value: T, before: T | undefined): void;
  read(input: BitReader, before: T | undefined): T;
}

type Struct = Readonly<Record<string, unknown>>;

const MAX_LIST_LENGTH = 2 ** 17;

export function codecFor<T>(field: Field<T>): Codec<T> {
  return compile(field) as Codec<T>;
}

function compile(shape: Shape): Codec<unknown> {
  switch (shape.kind) {
    case 'number':
      return numberCodec(shape.scale);
    case 'flag':
      return flagCodec;
    case 'choice':
      return choiceCodec(shape.options);
    case 'nullable':
      return nullableCodec(compile(shape.of));
    case 'struct':
      return structCodec(shape.fields);
    case 'variant':
      return variantCodec(shape.cases);
    case 'list':
      return listCodec(compile(shape.of), shape.key);
  }
}

function numberCodec(scale: number): Codec<number> {
  const steps = (value = 0): number => Math.round(value * scale);
  return {
    same: (a, b) => a === b || steps(a) === steps(b),
    write: (out, value, before) => out.signed(steps(value) - steps(before)),
    read: (input, before) => (steps(before) + input.signed()) / scale,
  };
}

const flagCodec: Codec<boolean> = {
  same: (a, b) => a === b,
  write: (out, value) => out.bit(value),
  read: (input) => input.bit(),
};

function choiceCodec(options: readonly string[]): Codec<string> {
  const width = Math.ceil(Math.log2(options.length));
  return {
    same: (a, b) => a === b,
    write(out, value) {
      const index = options.indexOf(value);
      if (index < 0) throw new RangeError(`"${value}" is not one of ${options.join(', ')}`);
      out.bits(index, width);
    },
    read: (input) => itemAt(options, input.bits(width)),
  };
}

function nullableCodec(inner: Codec<unknown>): Codec<unknown> {
  return {
    same: (a, b) => (a === null || b === null ? a === b : inner.same(a, b)),
    write(out, value, before) {
      out.bit(value !== null);
      if (value !== null) inner.write(out, value, before ?? undefined);
    },
    read: (input, before) => (input.bit() ? inner.read(input, before ?? undefined) : null),
  };
}

/** Layout: for each field, a bit that says whether it changed, and then the field if it did. */
function structCodec(shapes: Readonly<Record<string, Shape>>): Codec<Struct> {
  const fields = Object.entries(shapes).map(([name, shape]) => ({ name, codec: compile(shape) }));
  return {
    same: (a, b) => a === b || fields.every(({ name, codec }) => codec.same(a[name], b[name])),
    write(out, value, before) {
      for (const { name, codec } of fields) {
        const changed = !before || !codec.same(value[name], before[name]);
        if (before) out.bit(changed);
        if (changed) codec.write(out, value[name], before?.[name]);
      }
    },
    read(input, before) {
      const value: Record<string, unknown> = {};
      for (const { name, codec } of fields) {
        value[name] = !before || input.bit() ? codec.read(input, before?.[name]) : before[name];
      }
      return value;
    },
  };
}

function variantCodec(shapes: Readonly<Record<string, Shape>>): Codec<Struct> {
  const types = Object.keys(shapes);
  const tag = choiceCodec(types);
  const codecs = Object.values(shapes).map(compile);
  const codecOf = (type: unknown): Codec<unknown> => itemAt(codecs, types.indexOf(String(type)));
  return {
    same: (a, b) => a.type === b.type && codecOf(a.type).same(a, b),
    write(out, value, before) {
      tag.write(out, String(value.type), undefined);
      codecOf(value.type).write(out, value, before?.type === value.type ? before : undefined);
    },
    read(input, before) {
      const type = tag.read(input, undefined);
      return { type, ...(codecOf(type).read(input, before?.type === type ? before : undefined) as Struct) };
    },
  };
}

/**
 * Layout: the change in length, then by turns the length of a run of items that carry on unchanged
 * from the old list, and one other item. That item is new, or is written against an old one at some
 * offset from where the run stopped, and the next run carries on after that old one.
 */
function listCodec(item: Codec<unknown>, key: string | undefined): Codec<readonly unknown[]> {
  function ancestorOf(value: unknown, old: readonly unknown[], cursor: number): number {
    if (key === undefined) return cursor < old.length ? cursor : -1;
    const id = (value as Struct)[key];
    for (let step = 0; step < old.length; step++) {
      const index = (cursor + step) % old.length;
      if ((old[index] as Struct)[key] === id) return index;
    }
    return -1;
  }

  return {
    same: (a, b) => a === b || (a.length === b.length && a.every((value, at) => item.same(value, b[at]))),
    write(out, values, old = []) {
      out.signed(values.length - old.length);
      for (let at = 0, cursor = 0; at < values.length; at++) {
        const runStart = at;
        while (at < values.length && cursor < old.length && item.same(values[at], old[cursor])) {
          at++;
          cursor++;
        }
        out.unsigned(at - runStart);
        if (at === values.length) break;
        const ancestor = ancestorOf(values[at], old, cursor);
        out.bit(ancestor >= 0);
        if (ancestor >= 0) {
          out.signed(ancestor - cursor);
          cursor = ancestor + 1;
        }
        item.write(out, values[at], ancestor >= 0 ? old[ancestor] : undefined);
      }
    },
    read(input, old = []) {
      const length = old.length + input.signed();
      if (length < 0 || length > MAX_LIST_LENGTH) throw new RangeError(`a list cannot hold ${length} items`);
      const values: unknown[] = [];
      for (let cursor = 0; values.length < length; ) {
        for (let run = input.unsigned(); run > 0; run--) values.push(itemAt(old, cursor++));
        if (values.length > length) throw new RangeError('a list overruns its length');
        if (values.length === length) break;
        if (input.bit()) {
          cursor += input.signed();
          values.push(item.read(input, itemAt(old, cursor++)));
        } else {
          values.push(item.read(input, undefined));
        }
      }
      return values;
    },
  };
}

function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`there is no item ${index} among ${items.length}`);
  return item;
}

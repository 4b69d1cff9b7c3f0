// Turns a field table into a codec that writes a value as its difference from an earlier one.
// Without an earlier value it writes the whole. Reading shares whatever did not change.

import { type Codec, itemAt, type Struct, widthFor } from './codec-terms.ts';
import { type Field, isBusy, type Shape } from './fields.ts';
import { busyListCodec, listCodec } from './list-codec.ts';
import { structCodec } from './struct-codec.ts';

export type { Codec };

export function codecFor<T>(field: Field<T>): Codec<T> {
  return compile(field) as Codec<T>;
}

function compile(shape: Shape): Codec<unknown> {
  switch (shape.kind) {
    case 'number':
      return numberCodec(shape.scale, shape.stride);
    case 'flag':
      return flagCodec;
    case 'choice':
      return choiceCodec(shape.options);
    case 'nullable':
      return nullableCodec(compile(shape.of));
    case 'struct':
      return structCodec(shape.fields, compile);
    case 'variant':
      return variantCodec(shape.cases);
    case 'list': {
      const busy = shape.of.kind === 'struct' && Object.values(shape.of.fields).some(isBusy);
      return (busy ? busyListCodec : listCodec)(compile(shape.of), shape.key);
    }
  }
}

function numberCodec(scale: number, stride = 1): Codec<number> {
  const steps = (value: number): number => Math.round(value * scale) + 0;
  const order = 31 - Math.clz32(stride);
  return {
    same: (a, b) => steps(a) === steps(b),
    write(out, value, before) {
      if (before === undefined) out.signed(steps(value));
      else out.signed(steps(value) - steps(before), order);
    },
    read: (input, before) =>
      (before === undefined ? input.signed() : steps(before) + input.signed(order)) / scale,
  };
}

const flagCodec: Codec<boolean> = {
  same: (a, b) => a === b,
  write: (out, value) => out.bit(value),
  read: (input) => input.bit(),
};

function choiceCodec(options: readonly string[]): Codec<string> {
  const width = widthFor(options.length);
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
      input.count(1);
      const type = tag.read(input, undefined);
      return { type, ...(codecOf(type).read(input, before?.type === type ? before : undefined) as Struct) };
    },
  };
}

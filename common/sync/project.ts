// A copy of a value that has only what its field table names, at that table's precision.

import { type Field, quantise, type Shape } from './fields.ts';

type Struct = Readonly<Record<string, unknown>>;

export function project<T>(field: Field<T>, value: unknown): T {
  return cut(field, value) as T;
}

/** What does not fit is passed on, for a check to name. */
function cut(shape: Shape | undefined, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  switch (shape?.kind) {
    case 'number':
      return typeof value === 'number' ? quantise(value, shape.scale) : value;
    case 'nullable':
      return cut(shape.of, value);
    case 'list':
      return Array.isArray(value) ? value.map((item) => cut(shape.of, item)) : value;
    case 'struct': {
      const copy: Record<string, unknown> = {};
      for (const name in shape.fields) copy[name] = cut(shape.fields[name], (value as Struct)[name]);
      return copy;
    }
    case 'variant': {
      const { type } = value as Struct;
      return { type, ...(cut(shape.cases[`${type}`], value) as Struct) };
    }
    default:
      return value;
  }
}

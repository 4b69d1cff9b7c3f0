// A keyframe brings its own field table, and a replay file can come from anyone. The codec trusts a table,
// so it is checked here first.

import type { Shape } from './fields.ts';

const MAX_DEPTH = 16;
/** Within these, every number that is read is finite. */
const [MIN_SCALE, MAX_SCALE] = [2 ** -30, 2 ** 30];
const MAX_STRIDE = 2 ** 16;

const isWithin = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && value >= min && value <= max;

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isShape(shape: unknown, depth: number): shape is Shape {
  if (!isRecord(shape) || depth > MAX_DEPTH) return false;
  const inner = (part: unknown): part is Shape => isShape(part, depth + 1);
  switch (shape.kind) {
    case 'number':
      return (
        isWithin(shape.scale, MIN_SCALE, MAX_SCALE) &&
        (shape.stride === undefined || isWithin(shape.stride, 1, MAX_STRIDE))
      );
    case 'flag':
      return true;
    case 'choice':
      return Array.isArray(shape.options) && shape.options.every((option) => typeof option === 'string');
    case 'nullable':
      return inner(shape.of);
    case 'list':
      return inner(shape.of) && (shape.key === undefined || typeof shape.key === 'string');
    case 'struct':
      // Setting a field called `__proto__` would change what the value inherits.
      return (
        isRecord(shape.fields) &&
        !Object.hasOwn(shape.fields, '__proto__') &&
        Object.values(shape.fields).every(inner)
      );
    case 'variant':
      // A field called `type` would let one case pass for another.
      return (
        isRecord(shape.cases) &&
        Object.values(shape.cases).every(
          (one) => inner(one) && one.kind === 'struct' && !Object.hasOwn(one.fields, 'type'),
        )
      );
    default:
      return false;
  }
}

export function checkShape(shape: unknown): Shape {
  if (!isShape(shape, 1)) throw new RangeError('the field table is not sound');
  return shape;
}

// The value between two ticks, by its field table: numbers that move are interpolated, and all else
// stays as it is in the first.

import type { Field, Shape } from '#common/sync/fields.ts';

type Struct = Readonly<Record<string, unknown>>;

/** From -180 to 180 degrees. */
export function turnBetween(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

/** Whether a `cut` field differs, as after a respawn: nothing should glide from one to the other. */
export function isCut<T>(field: Field<T>, from: T, to: T): boolean {
  if (field.kind !== 'struct') return false;
  for (const name in field.fields) {
    const shape = field.fields[name];
    if (shape?.kind !== 'number' || shape.motion !== 'cut') continue;
    if ((from as Struct)[name] !== (to as Struct)[name]) return true;
  }
  return false;
}

/** The fields at the top of a struct that move in a straight line. */
export function linearFields(field: Shape): string[] {
  if (field.kind !== 'struct') return [];
  return Object.entries(field.fields).flatMap(([name, shape]) =>
    shape.kind === 'number' && shape.motion === 'linear' ? [name] : [],
  );
}

export function blend<T>(field: Field<T>, from: T, to: T, share: number): T {
  return mix(field, from, to, share) as T;
}

function mix(shape: Shape, from: unknown, to: unknown, share: number): unknown {
  if (from === to || from === null || to === null || to === undefined) return from;
  switch (shape.kind) {
    case 'number': {
      const [a, b] = [from as number, to as number];
      if (shape.motion === 'angle') return (a + turnBetween(a, b) * share + 360) % 360;
      return shape.motion === 'linear' ? a + (b - a) * share : a;
    }
    case 'nullable':
      return mix(shape.of, from, to, share);
    case 'struct': {
      if (isCut(shape, from, to)) return from;
      const value = { ...(from as Struct) };
      for (const name in shape.fields) {
        const later = (to as Struct)[name];
        if (value[name] !== later) value[name] = mix(shape.fields[name] as Shape, value[name], later, share);
      }
      return value;
    }
    case 'list': {
      const { of, key } = shape;
      const later = to as readonly Struct[];
      return (from as readonly Struct[]).map((item, index) => {
        const inPlace = key === undefined || later[index]?.[key] === item[key];
        return mix(of, item, inPlace ? later[index] : later.find((other) => other[key] === item[key]), share);
      });
    }
    default:
      return from;
  }
}

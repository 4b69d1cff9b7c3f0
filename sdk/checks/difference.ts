// Names the first place in which two values differ.

import { inspect } from 'node:util';

const shown = (value: unknown): string => inspect(value, { depth: 0, breakLength: Infinity }).slice(0, 60);

function isPlain(value: unknown): value is Record<string, unknown> {
  return (
    Array.isArray(value) ||
    (value !== null && typeof value === 'object' && Object.getPrototypeOf(value) === Object.prototype)
  );
}

export interface Difference {
  readonly path: string;
  readonly one: string;
  readonly other: string;
}

/** A field that is undefined counts as one that is left out, and -0 as 0. */
export function difference(one: unknown, other: unknown, path: string): Difference | undefined {
  if (one === other) return undefined;
  if (!isPlain(one) || !isPlain(other) || Array.isArray(one) !== Array.isArray(other))
    return { path, one: shown(one), other: shown(other) };
  for (const key in { ...one, ...other }) {
    if (one[key] === other[key]) continue;
    const found = difference(one[key], other[key], Array.isArray(one) ? `${path}[${key}]` : `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

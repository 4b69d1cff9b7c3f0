// What the codec of every kind of field has in common.

import type { BitReader, BitWriter } from './bits.ts';

export interface Codec<T> {
  /** Whether the two would read the same at the other end. */
  same(a: T, b: T): boolean;
  write(out: BitWriter, value: T, before: T | undefined): void;
  read(input: BitReader, before: T | undefined): T;
}

export type Struct = Readonly<Record<string, unknown>>;

/** Rules share what they leave alone, so most answers need no walk. */
export function differ(codec: Codec<unknown>, a: unknown, b: unknown): boolean {
  return a !== b && !codec.same(a, b);
}

/** The bits of an index among so many. */
export function widthFor(count: number): number {
  return Math.ceil(Math.log2(count));
}

export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`there is no item ${index} among ${items.length}`);
  return item;
}

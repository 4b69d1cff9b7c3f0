// A message that ends in a game's state, as JSON. A long list in the state, such as a large map's items, is
// written once for all the tables and seats that are shown that same list.

import { isRecord } from '#common/sync/shape-check.ts';

/** Shorter lists are written faster than the pieces are joined. */
const LONG_LIST = 256;

const written = new WeakMap<readonly unknown[], Buffer>();

function isLong(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) && value.length >= LONG_LIST;
}

function listJson(list: readonly unknown[]): Buffer {
  const json = written.get(list) ?? Buffer.from(JSON.stringify(list));
  written.set(list, json);
  return json;
}

export function stateJson(message: { readonly state: unknown }): Buffer {
  const { state, ...others } = message;
  if (!isRecord(state) || !Object.values(state).some(isLong)) return Buffer.from(JSON.stringify(message));
  const opening = JSON.stringify({ ...others, state: {} }).slice(0, -'}}'.length);
  const fields = Object.entries(state).flatMap(([name, value], at) => [
    Buffer.from(`${at === 0 ? opening : ','}${JSON.stringify(name)}:`),
    isLong(value) ? listJson(value) : Buffer.from(JSON.stringify(value)),
  ]);
  return Buffer.concat([...fields, Buffer.from('}}')]);
}

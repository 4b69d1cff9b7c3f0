// A message that ends in a game's state, as JSON. A long list in the state, such as a large map's items, is
// written once for all the tables on that map, for as long as it is the same list.

import { isRecord } from '#common/sync/shape-check.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';

/** Shorter lists are written faster than the pieces are joined. */
const LONG_LIST = 256;

/** For each map, the latest long list of each name. */
const written = new WeakMap<object, Map<string, { readonly list: unknown; readonly json: Buffer }>>();

function isLong(value: unknown): boolean {
  return Array.isArray(value) && value.length >= LONG_LIST;
}

function listJson(map: object, name: string, list: unknown): Buffer {
  const lists = written.get(map) ?? new Map();
  written.set(map, lists);
  const known = lists.get(name);
  if (known?.list === list) return known.json;
  const json = Buffer.from(`${JSON.stringify(name)}:${JSON.stringify(list)}`);
  lists.set(name, { list, json });
  return json;
}

/** `message.state` is the snapshot's. */
export function stateJson(message: { readonly state: unknown }, { map, state }: Snapshot): Buffer {
  if (!isRecord(map) || !isRecord(state) || !Object.values(state).some(isLong)) {
    return Buffer.from(JSON.stringify(message));
  }
  const { state: _last, ...others } = message;
  const opening = JSON.stringify({ ...others, state: {} }).slice(0, -'}}'.length);
  const fields = Object.entries(state).flatMap(([name, value], at) => [
    Buffer.from(at === 0 ? opening : ','),
    isLong(value)
      ? listJson(map, name, value)
      : Buffer.from(`${JSON.stringify(name)}:${JSON.stringify(value)}`),
  ]);
  return Buffer.concat([...fields, Buffer.from('}}')]);
}

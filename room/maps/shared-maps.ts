// A map that arrives as JSON, once for each match, becomes one object for all of them. Whatever is derived from
// a map is kept by that object, and so is shared too.

import { createHash } from 'node:crypto';

const inUse = new Map<string, WeakRef<object>>();
const collected = new FinalizationRegistry<string>((hash) => {
  if (!inUse.get(hash)?.deref()) inUse.delete(hash);
});

export function sharedMap(json: string): unknown {
  const hash = createHash('sha256').update(json).digest('base64');
  const known = inUse.get(hash)?.deref();
  if (known) return known;
  const map: unknown = JSON.parse(json);
  if (map instanceof Object) {
    inUse.set(hash, new WeakRef(map));
    collected.register(map, hash);
  }
  return map;
}

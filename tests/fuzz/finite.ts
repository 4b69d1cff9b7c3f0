// The promise that every target makes of a state: no NaN and no infinity, however deep.

export function assertFinite(value: unknown, seen = new Set<object>()): void {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`the state holds ${value}`);
  // Decoded states share their parts, and so may be far larger to walk than to hold.
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  for (const part of Object.values(value)) assertFinite(part, seen);
}

// The size of a decoded value, for the readers that must not be made to hold too much.

/** Its fields and items at every depth. It stops counting once they are over `limit`. */
export function weigh(value: unknown, limit: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  const parts = Array.isArray(value) ? value : Object.values(value);
  let weight = parts.length;
  for (const part of parts) {
    if (weight > limit) break;
    weight += weigh(part, limit - weight);
  }
  return weight;
}

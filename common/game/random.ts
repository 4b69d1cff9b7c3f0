// A seeded generator (Mulberry32) whose whole state is one number, so it lives in plain game state.

export interface Random {
  seed: number;
}

export function createRandom(seed: number): Random {
  return { seed: seed >>> 0 };
}

/** 32 random bits, as an unsigned number. Also the way to seed a second generator. */
export function nextSeed(random: Random): number {
  random.seed = (random.seed + 0x6d2b79f5) >>> 0;
  let bits = Math.imul(random.seed ^ (random.seed >>> 15), random.seed | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return (bits ^ (bits >>> 14)) >>> 0;
}

/** From `low` up to, but not including, `high`. */
export function between(random: Random, low: number, high: number): number {
  return low + (nextSeed(random) / 2 ** 32) * (high - low);
}

/** A whole number from 0 to `count - 1`. */
export function below(random: Random, count: number): number {
  return Math.floor(between(random, 0, count));
}

export function chance(random: Random, probability: number): boolean {
  return between(random, 0, 1) < probability;
}

/** One of the items, or undefined when there are none. */
export function pick<T>(random: Random, items: readonly T[]): T | undefined {
  return items[below(random, items.length)];
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(below(random, result.length + 1), 0, item);
  return result;
}

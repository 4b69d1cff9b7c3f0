// The lie of the land about a board's cities. It is seeded by where they stand, so every page finds the
// same country on the same map, and it goes on for as far as any window can see.

import { between, clamp, createRandom, type Random } from 'sala/game';
import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { distance } from '#common/games/conquista/geometry.ts';
import type { Board, Point } from '../board.ts';

/** No water comes nearer to a city than this. */
const DRY_REACH = 88;
/** Where the coast would run without noise: this far from a city, or from the way between neighbours. */
const CITY_LAND = 122;
const WAY_LAND = 85;
/** Foreign shores keep about this far from the cities. */
const OFFING = 330;
/** A city turns rivers aside within this distance. */
const BANK_REACH = 105;

interface Way {
  readonly a: Point;
  readonly b: Point;
}

/** Pairs with no third city between them. Those that are unusually far apart have a strait instead. */
function waysOf(cities: readonly Point[]): Way[] {
  const pairs = cities.flatMap((a, id) => cities.slice(0, id).map((b): Way => ({ a, b })));
  const gaps = cities.map((a) => Math.min(...cities.filter((b) => b !== a).map((b) => distance(a, b))));
  const usualGap = gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? 0;
  return pairs.filter(({ a, b }) => {
    if (distance(a, b) > 1.8 * usualGap) return false;
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    return cities.every((city) => distance(city, middle) > distance(a, b) / 2 - 1);
  });
}

function squaredDistanceToWay({ x, y }: Point, { a, b }: Way): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return (a.x + share * dx - x) ** 2 + (a.y + share * dy - y) ** 2;
}

export class Geography {
  readonly cities: readonly Point[];
  readonly #ways: readonly Way[];
  readonly #seed: number;
  readonly #noise: NoiseFunction2D;
  /** The bank that each city is on. */
  readonly #banks: readonly (Point & { readonly side: number })[];

  constructor({ cities, seed: given }: Board) {
    this.cities = cities;
    this.#ways = waysOf(cities);
    this.#seed =
      given ??
      cities.reduce((seed, { x, y }) => Math.imul(seed, 31) + Math.round(x) * 977 + Math.round(y), 7);
    const random = createRandom(this.#seed);
    this.#noise = createNoise2D(() => between(random, 0, 1));
    this.#banks = cities.map((city) => ({ x: city.x, y: city.y, side: Math.sign(this.#drainage(city)) }));
  }

  /** From -1 to 1, with features about `size` across. Each size gives an unrelated pattern. */
  noise({ x, y }: Point, size: number): number {
    return this.#noise(x / size + size, (1.25 * y) / size - size);
  }

  /** A generator that belongs to one spot. */
  randomAt({ x, y }: Point): Random {
    return createRandom(this.#seed ^ Math.imul(x, 73856093) ^ Math.imul(y, 19349663));
  }

  remoteness(point: Point): number {
    let least = Infinity;
    for (const { x, y } of this.cities) least = Math.min(least, (x - point.x) ** 2 + (y - point.y) ** 2);
    return Math.sqrt(least);
  }

  /** Roughly the distance inland. It is negative at sea. */
  height(point: Point): number {
    const remoteness = this.remoteness(point);
    let least = Infinity;
    for (const way of this.#ways) least = Math.min(least, squaredDistanceToWay(point, way));
    const home = Math.max(CITY_LAND - remoteness, WAY_LAND - Math.sqrt(least));
    const abroad = 250 * this.noise(point, 1100) + 10 - Math.max(0, OFFING - remoteness) * 1.3;
    const rough = 52 * this.noise(point, 330) + 20 * this.noise(point, 125) + 7 * this.noise(point, 48);
    return Math.max(Math.max(home, abroad) + rough, DRY_REACH - remoteness);
  }

  /** From -1 to 1. Woods grow where it is high. */
  lushness(point: Point): number {
    return 0.78 * this.noise(point, 260) + 0.22 * this.noise(point, 85);
  }

  /** Rivers run where this is zero, which it never is at a city. */
  watershed(point: Point): number {
    let level = this.#drainage(point);
    for (const bank of this.#banks) {
      if (Math.abs(bank.x - point.x) < BANK_REACH && Math.abs(bank.y - point.y) < BANK_REACH)
        level += bank.side * 0.7 * Math.max(0, 1 - distance(bank, point) / BANK_REACH) ** 1.5;
    }
    return level;
  }

  #drainage(point: Point): number {
    return this.noise(point, 1250) + 0.09 * this.noise(point, 190) + 0.02 * this.noise(point, 70);
  }
}

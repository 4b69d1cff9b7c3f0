import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMap } from '#common/maps/read.ts';
import { conquista } from './game.ts';
import { distance, leastGap } from './geometry.ts';
import type { ConquistaMap, MapCity } from './map.ts';
import { symmetric } from './symmetric.ts';
import { play, startRound } from './testing/play.ts';
import { CITY_SPACING } from './tuning.ts';

const LONG = Boolean(process.env.LONG_TESTS);
const FOLDER = new URL('../../../maps/conquista/', import.meta.url);

function shipped(file: string): { map: ConquistaMap; seats: number } {
  const result = readMap([conquista], readFileSync(new URL(file, FOLDER)), file);
  if (!result.ok || result.warnings.length > 0) throw new Error(JSON.stringify(result));
  return { map: result.map, seats: result.facts.seats };
}

function expectRoomy({ width, height, cities }: ConquistaMap): void {
  expect(leastGap(cities)).toBeGreaterThanOrEqual(CITY_SPACING);
  expect(Math.min(...cities.flatMap(({ x, y }) => [x, y, width - x, height - y]))).toBeGreaterThanOrEqual(60);
}

/** From every start, each kind of city lies at the same distances, but for rounding. */
function expectFair({ cities }: ConquistaMap): void {
  const kind = ({ level, population, start }: MapCity): string => `${level} ${population} ${start}`;
  const [first = [], ...others] = cities
    .filter((city) => city.start)
    .map((home) =>
      cities
        .toSorted((a, b) => kind(a).localeCompare(kind(b)) || distance(a, home) - distance(b, home))
        .map((city) => distance(city, home)),
    );
  const differences = others.flatMap((other) =>
    other.map((gap, index) => Math.abs(gap - (first[index] ?? 0))),
  );
  expect(Math.max(...differences)).toBeLessThan(3);
}

describe('the symmetric generator', () => {
  test.each([2, 3, 4, 5, 6, 7, 8])('is fair and roomy for %i', (players) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const map = symmetric.generate(seed, players);
        expect(map.cities.filter((city) => city.start)).toHaveLength(players);
        expect(map.cities.length).toBeGreaterThanOrEqual(players * 4);
        expectRoomy(map);
        expectFair(map);
        if (players === 2 || players === 4) expect(map.width).toBeGreaterThan(map.height);
      }),
      { seed: 1, numRuns: LONG ? 2000 : 30 },
    );
  });

  test('gives one map for one seed, and another for another', () => {
    const maps = Array.from({ length: 40 }, (_, seed) => JSON.stringify(symmetric.generate(seed % 20, 2)));
    expect(new Set(maps).size).toBe(20);
  });
});

describe('dealing', () => {
  test.each([[[]], [[3]], [[1, 4, 6]]])('seats %j get a city of 5 each, and the rest hold 10', (seats) => {
    const { cities } = conquista.view(startRound(shipped('classic.yaml').map, seats, 9));
    const owned = cities.filter((city) => city.owner !== null);
    expect(owned.map((city) => city.owner).sort()).toEqual(seats);
    for (const city of cities) expect(city.population).toBe(owned.includes(city) ? 5 : 10);
  });

  test("a map may set a start's population and level", () => {
    const { cities } = conquista.view(startRound(shipped('knife-fight.yaml').map, [0, 1], 9));
    expect(cities.find((city) => city.owner === 0)).toMatchObject({ population: 20, level: 2 });
  });

  test.each([
    ['classic.yaml', [0, 1], 800],
    ['archipelago.yaml', [0, 1, 2], 1100],
    ['ring-of-kings.yaml', [0, 1, 2, 3], 900],
  ])('on %s, seats %j start over %i apart, in places that vary', (file, seats, gap) => {
    const { map } = shipped(file);
    const deals = Array.from({ length: 20 }, (_, seed) => startRound(map, seats, seed).state.cities);
    for (const cities of deals)
      expect(leastGap(cities.filter((city) => city.owner !== null))).toBeGreaterThan(gap);
    expect(new Set(deals.map((cities) => cities.findIndex((city) => city.owner === 0))).size).toBeGreaterThan(
      2,
    );
  });
});

describe.each(readdirSync(FOLDER))('%s', (file) => {
  const { map, seats } = shipped(file);

  test('leaves room around every city', () => expectRoomy(map));

  // These two are uneven by design.
  if (file !== 'classic.yaml' && file !== 'two-shores.yaml') test('is fair', () => expectFair(map));

  test.each(LONG ? ([1, 2, 3] as const) : ([2] as const))('is conquered by bots of level %i', (level) => {
    for (let seed = 0; seed < (LONG ? 5 : 1); seed++) {
      for (const players of new Set([2, seats])) {
        expect(play(map, Array(players).fill(level), seed).ending).toBe('conquest');
      }
    }
  });
});

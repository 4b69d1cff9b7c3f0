import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMap } from '#common/maps/read.ts';
import { names } from '#common/maps/testing/names.ts';
import { conquista } from './game.ts';
import { type ConquistaMap, MAX_CITIES, MAX_POPULATION, type MapCity, SIDE } from './map.ts';
import { checkMap } from './map-checks.ts';
import { measureFairness } from './map-fairness.ts';
import { mapFormat } from './map-format.ts';
import { symmetric } from './symmetric.ts';

const RUNS = { seed: 1, numRuns: process.env.LONG_TESTS ? 10_000 : 200 };
/** Most cannot be played, like a map that is half drawn. */
const maps = fc.record({
  name: names,
  width: fc.integer(SIDE),
  height: fc.integer(SIDE),
  cities: fc.array(
    fc.record({
      x: fc.nat(SIDE.max),
      y: fc.nat(SIDE.max),
      level: fc.integer({ min: 1, max: 5 }),
      population: fc.option(fc.nat(MAX_POPULATION)),
      start: fc.boolean(),
    }),
  ),
});

/** The cities stand in a row, and the first two are starts. */
function row(...cities: Partial<MapCity>[]): ConquistaMap {
  const usual = { x: 0, y: 100, level: 1, population: null };
  return {
    name: 'Test',
    width: 1000,
    height: 200,
    cities: cities.map((city, id) => ({ ...usual, start: id < 2, ...city })),
  };
}

test.each([
  [row({ x: 100 }, { x: 200 }), []],
  [row(), [{ severity: 'error', code: 'too_few_starts', starts: 0, needed: 2, cities: [] }]],
  [row({ x: 100 }, { x: 1001 }), [{ severity: 'error', code: 'city_outside', cities: [1] }]],
  [
    row({ x: 100 }, { x: 900 }, { x: 129 }),
    [{ severity: 'error', code: 'cities_overlap', gap: 29, cities: [2, 0] }],
  ],
  [row({ x: 100 }, { x: 130 }), [{ severity: 'warning', code: 'cities_close', gap: 30, cities: [1, 0] }]],
])('the checks name their cities (case %#)', (map, findings) => {
  expect(checkMap(map)).toMatchObject(findings);
});

test('one city too many is an error', () => {
  expect(checkMap(row(...Array(MAX_CITIES + 1).fill({})))[0]).toMatchObject({
    code: 'too_many_cities',
    count: 101,
  });
});

test('any map comes back from its file, and plays unless the checks find an error', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        maps,
        fc.nat().map((seed) => symmetric.generate(seed, 2 + (seed % 7))),
      ),
      (map) => {
        const result = readMap([conquista], Buffer.from(mapFormat.write(map)), 'unnamed');
        expect(result.ok ? result.map : result.draft).toEqual(map);
        expect(result.ok).toBe(checkMap(map).every(({ severity }) => severity !== 'error'));
      },
    ),
    RUNS,
  );
});

describe('fairness', () => {
  test.each([2, 3, 5, 8])('is found in a symmetric map for %i', (players) => {
    expect(measureFairness(symmetric.generate(7, players))?.verdict).toBe('fair');
  });

  test.each([
    ['is nearer the land', row({ x: 100 }, { x: 900 }, { x: 250 })],
    ['has a higher level', row({ x: 100, level: 3 }, { x: 900 }, { x: 500 })],
    ['has more troops', row({ x: 100, population: 50 }, { x: 900 }, { x: 500 })],
  ])('favours a start that %s', (_, map) => {
    const { verdict, starts = [] } = measureFairness(map) ?? {};
    expect(verdict).toBe('unfair');
    expect(starts[0]?.share).toBeGreaterThan(0.5);
  });

  test('divides the whole of any map among two starts or more', () => {
    fc.assert(
      fc.property(maps, (map) => {
        const total = measureFairness(map)?.starts.reduce((sum, { share }) => sum + share, 0);
        if (map.cities.filter(({ start }) => start).length < 2) expect(total).toBeUndefined();
        else expect(total).toBeCloseTo(1);
      }),
      RUNS,
    );
  });
});

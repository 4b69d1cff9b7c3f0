// Conquista's map files.

import type { MapFacts, MapFormat } from '#common/maps/format.ts';
import type { Place } from '#common/maps/problem.ts';
import { HEADER_KEYS, type Reading } from '#common/maps/reading.ts';
import type { MapNode } from '#common/maps/tree.ts';
import { distance } from './geometry.ts';
import type { ConquistaMap, MapCity } from './map.ts';
import { CITY_SPACING, LEVELS, SEATS } from './tuning.ts';

const SIDE = { min: 200, max: 4000 };
const MAX_CITIES = 100;
const MAX_POPULATION = 9999;
/** Any nearer, and one city hides the other. */
const OVERLAP = 30;

type Size = Pick<ConquistaMap, 'width' | 'height'>;

function readSize(node: MapNode | undefined, reading: Reading): Size | undefined {
  const sides = reading.list(node, 'size');
  if (!node || !sides) return undefined;
  if (sides.length !== 2) return reading.error(node, 'size must be two numbers: [width, height]');
  const width = reading.integer(sides[0], 'the width', SIDE.min, SIDE.max);
  const height = reading.integer(sides[1], 'the height', SIDE.min, SIDE.max);
  return width === undefined || height === undefined ? undefined : { width, height };
}

function readCity(node: MapNode, id: number, size: Size | undefined, reading: Reading): MapCity | undefined {
  const what = `city ${id}`;
  const fields = reading.fields(node, what, ['x', 'y'], ['start', 'population', 'level']);
  const x = reading.integer(fields.x, `x of ${what}`, 0, size?.width ?? SIDE.max);
  const y = reading.integer(fields.y, `y of ${what}`, 0, size?.height ?? SIDE.max);
  const level = reading.integer(fields.level, `level of ${what}`, 1, LEVELS.length) ?? 1;
  const population = reading.integer(fields.population, `population of ${what}`, 0, MAX_POPULATION) ?? null;
  const start = reading.flag(fields.start, `start of ${what}`) ?? false;
  return x === undefined || y === undefined ? undefined : { x, y, level, population, start };
}

function checkSpacing(cities: readonly MapCity[], places: readonly Place[], reading: Reading): void {
  for (const [id, city] of cities.entries()) {
    const gaps = cities.slice(0, id).map((other) => distance(city, other));
    const gap = Math.min(...gaps);
    const place = places[id];
    if (!place || gap >= CITY_SPACING) continue;
    const found = `city ${id} is ${Math.floor(gap)} from city ${gaps.indexOf(gap)}`;
    if (gap < OVERLAP)
      reading.error(place, `${found}, so one hides the other: keep them ${CITY_SPACING} apart`);
    else reading.warn(place, `${found}: below ${CITY_SPACING} they are hard to tell apart`);
  }
}

function readCities(
  node: MapNode | undefined,
  size: Size | undefined,
  reading: Reading,
): MapCity[] | undefined {
  const items = reading.list(node, 'cities');
  if (!node || !items) return undefined;
  if (items.length > MAX_CITIES) {
    return reading.error(node, `there are ${items.length} cities, and a map may have ${MAX_CITIES}`);
  }
  const cities = items.flatMap((item, id) => readCity(item, id, size, reading) ?? []);
  // A city that was misread would make the checks below complain about the wrong thing.
  if (reading.errors.length > 0) return undefined;
  checkSpacing(cities, items, reading);
  const starts = countStarts(cities);
  if (starts >= SEATS.min) return cities;
  return reading.error(node, `at least ${SEATS.min} cities need "start: true", and this map has ${starts}`);
}

function countStarts(cities: readonly MapCity[]): number {
  return cities.filter((city) => city.start).length;
}

export const mapFormat: MapFormat<ConquistaMap> = {
  version: 1,

  read(root: MapNode, reading: Reading): ConquistaMap | undefined {
    const fields = reading.fields(root, 'the map', ['size', 'cities'], [...HEADER_KEYS, 'name']);
    const name = reading.name(fields.name);
    const size = readSize(fields.size, reading);
    const cities = readCities(fields.cities, size, reading);
    return size && cities && { name, ...size, cities };
  },

  describe({ name, width, height, cities }: ConquistaMap): MapFacts {
    const starts = countStarts(cities);
    return {
      name,
      seats: Math.min(starts, SEATS.max),
      width,
      height,
      counts: { cities: cities.length, starts },
    };
  },
};

// Conquista's map files.

import {
  HEADER_KEYS,
  type MapFacts,
  type MapFormat,
  type MapNode,
  type Reading,
  say as sayOfAny,
  writeMapFile,
} from 'sala/game';
import { type ConquistaMap, MAX_CITIES, MAX_POPULATION, type MapCity, SIDE } from './map.ts';
import { checkMap, countStarts } from './map-checks.ts';
import { say } from './map-wording.ts';
import { LEVELS, SEATS } from './tuning.ts';

const VERSION = 1;

type Size = Pick<ConquistaMap, 'width' | 'height'>;

function readSize(node: MapNode | undefined, reading: Reading): Size | undefined {
  const sides = reading.list(node, 'size');
  if (!node || !sides) return undefined;
  if (sides.length !== 2) return reading.error(node, say.bad_size());
  const width = reading.integer(sides[0], say.the_width(), SIDE.min, SIDE.max);
  const height = reading.integer(sides[1], say.the_height(), SIDE.min, SIDE.max);
  return width === undefined || height === undefined ? undefined : { width, height };
}

function readCity(node: MapNode, id: number, reading: Reading): MapCity | undefined {
  const fields = reading.fields(node, say.city(id), ['x', 'y'], ['start', 'population', 'level']);
  const x = reading.integer(fields.x, say.key_of_city('x', id), 0, SIDE.max);
  const y = reading.integer(fields.y, say.key_of_city('y', id), 0, SIDE.max);
  const level = reading.integer(fields.level, say.key_of_city('level', id), 1, LEVELS.length) ?? 1;
  const population =
    reading.integer(fields.population, say.key_of_city('population', id), 0, MAX_POPULATION) ?? null;
  const start = reading.flag(fields.start, say.key_of_city('start', id)) ?? false;
  return x === undefined || y === undefined ? undefined : { x, y, level, population, start };
}

/** What is usual is left out. */
function writeCity({ x, y, start, population, level }: MapCity): string {
  const fields = [`x: ${x}`, `y: ${y}`];
  if (start) fields.push('start: true');
  if (population !== null) fields.push(`population: ${population}`);
  if (level !== 1) fields.push(`level: ${level}`);
  return `  - { ${fields.join(', ')} }`;
}

export const mapFormat: MapFormat<ConquistaMap> = {
  version: VERSION,

  read(root: MapNode, reading: Reading): ConquistaMap | undefined {
    const fields = reading.fields(root, sayOfAny.the_map(), ['size', 'cities'], [...HEADER_KEYS, 'name']);
    const name = reading.name(fields.name);
    const size = readSize(fields.size, reading);
    const items = reading.list(fields.cities, 'cities');
    const list = fields.cities;
    if (!list || !items) return undefined;
    if (items.length > MAX_CITIES) return reading.error(list, say.too_many_cities(items.length, MAX_CITIES));
    const cities = items.flatMap((item, id) => readCity(item, id, reading) ?? []);
    // A city that was misread would make the checks complain about the wrong thing.
    if (!size || !reading.understood) return undefined;
    const map = { name, ...size, cities };
    for (const finding of checkMap(map)) reading.report(items[finding.cities[0] ?? -1] ?? list, finding);
    return map;
  },

  write({ name, width, height, cities }: ConquistaMap): string {
    return writeMapFile('conquista', VERSION, name, [
      `size: [${width}, ${height}]`,
      cities.length > 0 ? 'cities:' : 'cities: []',
      ...cities.map(writeCity),
    ]);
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

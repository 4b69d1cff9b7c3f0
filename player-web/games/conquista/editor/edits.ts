// The changes that can be made to a map. Each keeps twins in step, and returns the very same map when
// there is nothing to change.

import { clamp } from 'sala/game';
import { distance, type Point } from '#common/games/conquista/geometry.ts';
import { type ConquistaMap, MAX_CITIES, type MapCity, SIDE } from '#common/games/conquista/map.ts';
import { CITY_SPACING } from '#common/games/conquista/tuning.ts';
import type { Extent } from '../board.ts';
import { coincide, imagesOf, middleOf, type Symmetry, twinsOf, withTwins } from './symmetry.ts';

export type Traits = Omit<MapCity, 'x' | 'y'>;

/** Twins that would be placed any nearer than this become one city, on the axis between them. */
const MERGE_GAP = CITY_SPACING * 0.6;

function mean(points: readonly Point[]): Point {
  const along = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: along('x'), y: along('y') };
}

/** The images of the point, once it is drawn in far enough for all of them to be on the map. */
function spotsOf(size: Extent, symmetry: Symmetry, point: Point): Point[] {
  const middle = middleOf(size);
  const inside = { x: clamp(point.x, 0, size.width), y: clamp(point.y, 0, size.height) };
  const offsets = imagesOf(size, symmetry, inside).map(({ x, y }) => ({ x: x - middle.x, y: y - middle.y }));
  const excess = Math.max(
    1,
    ...offsets.flatMap(({ x, y }) => [Math.abs(x) / middle.x, Math.abs(y) / middle.y]),
  );
  return offsets.map(({ x, y }) => ({
    x: wholeOf(middle.x + x / excess),
    y: wholeOf(middle.y + y / excess),
  }));
}

/** Never minus zero, which no file can hold. */
function wholeOf(value: number): number {
  return Math.max(0, Math.round(value));
}

function withCities(map: ConquistaMap, cities: readonly MapCity[]): ConquistaMap {
  return JSON.stringify(cities) === JSON.stringify(map.cities) ? map : { ...map, cities };
}

/** Where a city and its twins would go. No city is put on top of another. */
export function sitesFor(map: ConquistaMap, symmetry: Symmetry, point: Point): Point[] {
  const spots = spotsOf(map, symmetry, point);
  const [first = point] = spots;
  const near = spots.filter((spot) => distance(spot, first) < MERGE_GAP);
  const settled = typeof symmetry === 'number' && near.length > 1 ? middleOf(map) : mean(near);
  return vacant(map.cities, spotsOf(map, symmetry, settled));
}

function vacant(cities: readonly Point[], spots: readonly Point[]): Point[] {
  return spots.filter(
    (spot, index) => ![...cities, ...spots.slice(0, index)].some((other) => coincide(other, spot)),
  );
}

/** The new cities come last. It is all of them or, past the most that a map may have, none. */
export function placeCity(map: ConquistaMap, symmetry: Symmetry, point: Point, traits: Traits): ConquistaMap {
  const cities = [...map.cities, ...sitesFor(map, symmetry, point).map((site) => ({ ...site, ...traits }))];
  return cities.length > MAX_CITIES ? map : withCities(map, cities);
}

/** Of twins that are both among `ids`, the earlier leads. A city on an axis stays on it. */
export function moveCities(
  map: ConquistaMap,
  symmetry: Symmetry,
  ids: readonly number[],
  by: Point,
): ConquistaMap {
  const places = new Map<number, Point>();
  for (const id of ids) {
    const city = map.cities[id];
    if (!city || places.has(id)) continue;
    const twins = twinsOf(map, symmetry, id);
    const images = imagesOf(map, symmetry, { x: city.x + by.x, y: city.y + by.y });
    const target = mean(images.filter((_, index) => twins[index] === id));
    const alone = twins.every((twin) => twin < 0 || twin === id);
    for (const [index, spot] of spotsOf(map, alone ? 'none' : symmetry, target).entries()) {
      places.set(twins[index] ?? -1, spot);
    }
  }
  return withCities(
    map,
    map.cities.map((city, id) => ({ ...city, ...places.get(id) })),
  );
}

export function changeCities(
  map: ConquistaMap,
  symmetry: Symmetry,
  ids: readonly number[],
  traits: Partial<Traits>,
): ConquistaMap {
  const chosen = withTwins(map, symmetry, ids);
  return withCities(
    map,
    map.cities.map((city, id) => (chosen.has(id) ? { ...city, ...traits } : city)),
  );
}

export function removeCities(map: ConquistaMap, symmetry: Symmetry, ids: readonly number[]): ConquistaMap {
  const chosen = withTwins(map, symmetry, ids);
  return withCities(
    map,
    map.cities.filter((_, id) => !chosen.has(id)),
  );
}

/** Gives each city the twins that it lacks, as far as there is room on the map and in its list. */
export function completeTwins(map: ConquistaMap, symmetry: Symmetry): ConquistaMap {
  const cities = [...map.cities];
  for (const city of map.cities) {
    const spots = imagesOf(map, symmetry, city)
      .filter(({ x, y }) => x > -0.5 && y > -0.5 && x < map.width + 0.5 && y < map.height + 0.5)
      .map(({ x, y }) => ({ x: wholeOf(x), y: wholeOf(y) }));
    const twins = vacant(cities, spots).map((spot) => ({ ...city, ...spot }));
    if (cities.length + twins.length <= MAX_CITIES) cities.push(...twins);
  }
  return withCities(map, cities);
}

/** The smallest size that `resize` can give with every city still on the map. */
export function leastSize(map: ConquistaMap): Extent {
  const least = (axis: keyof Point, side: number): number => {
    const reach = Math.max(...map.cities.map((city) => Math.abs(city[axis] - Math.floor(side / 2))));
    return clamp(2 * reach, SIDE.min, side);
  };
  return { width: least('x', map.width), height: least('y', map.height) };
}

/** About the middle, which keeps any symmetry. */
export function resize(map: ConquistaMap, { width, height }: Extent): ConquistaMap {
  if (width === map.width && height === map.height) return map;
  const shift = (from: number, to: number): number => Math.floor(to / 2) - Math.floor(from / 2);
  const [dx, dy] = [shift(map.width, width), shift(map.height, height)];
  const cities = map.cities.map((city) => ({ ...city, x: city.x + dx, y: city.y + dy }));
  return { ...map, width, height, cities };
}

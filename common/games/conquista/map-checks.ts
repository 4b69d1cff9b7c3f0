// What would spoil a match on a map. The checks know cities, and nothing of files.

import type { MapFinding } from 'sala/game';
import { distance } from './geometry.ts';
import { type ConquistaMap, MAX_CITIES, type MapCity } from './map.ts';
import { say } from './map-wording.ts';
import { CITY_SPACING, SEATS } from './tuning.ts';

/** Any nearer, and one city hides the other. */
const OVERLAP = 30;

type Fault =
  | { readonly code: 'too_few_starts'; readonly starts: number; readonly needed: number }
  | { readonly code: 'too_many_cities'; readonly count: number; readonly most: number }
  | { readonly code: 'city_outside' }
  | { readonly code: 'cities_overlap' | 'cities_close'; readonly gap: number; readonly spacing: number };

export type Finding = MapFinding &
  Fault & {
    /** Ids: the city at fault, then the one that it crowds. None when it is about the whole map. */
    readonly cities: readonly number[];
  };

export function countStarts(cities: readonly MapCity[]): number {
  return cities.filter((city) => city.start).length;
}

function checkCounts(cities: readonly MapCity[]): Finding[] {
  const findings: Finding[] = [];
  const whole = { severity: 'error', cities: [] } as const;
  const starts = countStarts(cities);
  if (starts < SEATS.min) {
    const message = `at least ${SEATS.min} cities need "start: true", and this map has ${starts}`;
    findings.push({ ...whole, code: 'too_few_starts', starts, needed: SEATS.min, message });
  }
  if (cities.length > MAX_CITIES) {
    const { message } = say.too_many_cities(cities.length, MAX_CITIES);
    findings.push({ ...whole, code: 'too_many_cities', count: cities.length, most: MAX_CITIES, message });
  }
  return findings;
}

function checkInside({ width, height }: ConquistaMap, { x, y }: MapCity, id: number): Finding[] {
  if (x >= 0 && x <= width && y >= 0 && y <= height) return [];
  const message = `city ${id} is at ${x}, ${y}, outside the map of ${width} by ${height}`;
  return [{ severity: 'error', code: 'city_outside', cities: [id], message }];
}

/** Against the nearest of the cities before it, so that a pair is told once. */
function checkSpacing({ cities }: ConquistaMap, city: MapCity, id: number): Finding[] {
  const gaps = cities.slice(0, id).map((other) => distance(city, other));
  const least = Math.min(...gaps);
  if (least >= CITY_SPACING) return [];
  const other = gaps.indexOf(least);
  const values = { cities: [id, other], gap: Math.floor(least), spacing: CITY_SPACING };
  const found = `city ${id} is ${values.gap} from city ${other}`;
  if (least < OVERLAP) {
    const message = `${found}, so one hides the other: keep them ${CITY_SPACING} apart`;
    return [{ severity: 'error', code: 'cities_overlap', ...values, message }];
  }
  const message = `${found}: below ${CITY_SPACING} they are hard to tell apart`;
  return [{ severity: 'warning', code: 'cities_close', ...values, message }];
}

export function checkMap(map: ConquistaMap): Finding[] {
  return [
    ...checkCounts(map.cities),
    ...map.cities.flatMap((city, id) => [...checkInside(map, city, id), ...checkSpacing(map, city, id)]),
  ];
}

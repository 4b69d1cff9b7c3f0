// A city as the game draws it, for the inside of an `svg`. Starts wear the colours of the seats in turn.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CITIES } from '#assets/conquista/cities.ts';
import type { MapCity } from '#common/games/conquista/map.ts';
import { SEATS } from '#common/games/conquista/tuning.ts';
import type { Owners } from '../land/country.ts';
import { liveryOf } from '../livery.ts';
import { Shapes } from '../seat-mark.tsx';

export function ownersOf(cities: readonly MapCity[]): Owners {
  let starts = 0;
  return cities.map(({ start }) => (start ? starts++ % SEATS.max : null));
}

export function CityArt({
  level,
  owner,
}: {
  readonly level: number;
  readonly owner: number | null;
}): JSX.Element {
  return useMemo(() => <Shapes drawing={CITIES[level - 1]?.(liveryOf(owner, null)) ?? []} />, [level, owner]);
}

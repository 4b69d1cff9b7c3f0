// A city as the game draws it, for the inside of an `svg`. Starts wear the colours of the seats in turn.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CITIES } from '#assets/conquista/cities.ts';
import { svgFile } from '#assets/conquista/drawing.ts';
import type { MapCity } from '#common/games/conquista/map.ts';
import { SEATS } from '#common/games/conquista/tuning.ts';
import type { Owners } from '../land/country.ts';
import { liveryOf } from '../livery.ts';

/** It holds the largest city. */
const BOX = { x: -60, y: -92, width: 120, height: 122 };

export function ownersOf(cities: readonly MapCity[]): Owners {
  let starts = 0;
  return cities.map(({ start }) => (start ? starts++ % SEATS.max : null));
}

/** As one image, since a hundred cities are too many paths to lay out again at each step of a drag. */
export function CityArt({
  level,
  owner,
}: {
  readonly level: number;
  readonly owner: number | null;
}): JSX.Element {
  const href = useMemo(() => {
    const file = svgFile(CITIES[level - 1]?.(liveryOf(owner, null)) ?? [], Object.values(BOX).join(' '));
    return `data:image/svg+xml,${encodeURIComponent(file)}`;
  }, [level, owner]);
  return <image href={href} {...BOX} />;
}

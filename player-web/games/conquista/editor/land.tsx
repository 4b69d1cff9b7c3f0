// The country about the cities, painted again once they have come to rest.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Camera } from 'sala/page';
import { distance } from '#common/games/conquista/geometry.ts';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import type { Rect } from '../board.ts';
import { Country } from '../land/country.ts';
import { liveriesFor } from '../livery.ts';
import { ownersOf } from './city-art.tsx';

const SEED = 11;
const REST_MS = 150;
const MAX_PIXELS = 1_800_000;
/** A country needs a city, and this one is out of sight. */
const FAR_AWAY = { x: -5000, y: -5000 };

interface Survey {
  readonly country: Country;
  readonly area: Rect;
  readonly density: number;
  /** The map's id of each of the country's cities, which leave out those that stand on another. */
  readonly ids: readonly number[];
}

function survey({ width, height, cities }: ConquistaMap): Survey {
  const apart = [...cities.entries()].filter(([id, city]) =>
    cities.slice(0, id).every((other) => distance(city, other) > 1),
  );
  const sites = apart.length > 0 ? apart.map(([, city]) => city) : [FAR_AWAY];
  const area = { x: 0, y: 0, width, height };
  const density = Math.min(2, Math.sqrt(MAX_PIXELS / (width * height)));
  const country = new Country({ width, height, cities: sites, seed: SEED }, area, density, liveriesFor(null));
  return { country, area, density, ids: apart.map(([id]) => id) };
}

interface LandProps {
  readonly map: ConquistaMap;
  readonly camera: Camera;
  /** While a city is being dragged, nothing is painted. */
  readonly busy: boolean;
}

export function Land({ map, camera, busy }: LandProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [surveyed, setSurveyed] = useState<Survey & { readonly layout: string }>();
  const layout = [map.width, map.height, ...map.cities.flatMap(({ x, y }) => [x, y])].join();
  const current = surveyed?.layout === layout;
  const owners = ownersOf(map.cities);

  useEffect(() => {
    if (busy || current) return undefined;
    const timer = setTimeout(() => setSurveyed({ ...survey(map), layout }), surveyed ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [layout, busy, current]);

  useEffect(() => {
    if (!current || !canvas.current) return;
    const { country, area, density, ids } = surveyed;
    const size = { width: Math.ceil(area.width * density), height: Math.ceil(area.height * density) };
    const context = Object.assign(canvas.current, size).getContext('2d');
    if (context)
      country.paint(
        context,
        area,
        country.provinces.map((_, index) => owners[ids[index] ?? -1] ?? null),
      );
  }, [surveyed, current, owners.join()]);

  const { x, y, scale } = camera.framing.value;
  const style = {
    left: `${x}px`,
    top: `${y}px`,
    width: `${map.width * scale}px`,
    height: `${map.height * scale}px`,
  };
  return <canvas ref={canvas} class="atlas-land" style={style} />;
}

// A map's thumbnail: the same country as in play, painted once on a plain canvas.

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from 'sala/game';
import { canvasSize, type MapProps, type StageSize, watchSize } from 'sala/page';
import { CITIES } from '#assets/conquista/cities.ts';
import { paint, place } from '#assets/conquista/drawing.ts';
import { halo } from '#assets/conquista/marks.ts';
import { PALETTE } from '#assets/conquista/palette.ts';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import { boardOf, layoutOf } from './board.ts';
import { lookAt } from './land/canvas.ts';
import { Country, type Owners } from './land/country.ts';
import { type Liveries, liveriesFor } from './livery.ts';
import { text } from './text.ts';
import type { ConquistaPageTypes } from './types.ts';
import './map-picture.css';

/** CSS pixels to a unit of art, below which a city is drawn larger than life to stay legible. */
const LEGIBLE_ZOOM = 0.42;

function paintMap(
  canvas: HTMLCanvasElement,
  size: StageSize,
  map: ConquistaMap,
  owners: Owners,
  viewer: number | null,
  liveries: Liveries,
): void {
  const context = Object.assign(canvas, canvasSize(size)).getContext('2d');
  if (!context) return;
  const board = boardOf(map);
  const layout = layoutOf(board, size, { above: size.height * 0.06, below: size.height * 0.06 });
  const density = layout.zoom * size.ratio;
  new Country(board, layout, density, liveries).paint(context, layout, owners);

  const scale = clamp(LEGIBLE_ZOOM / layout.zoom, 1, 1.5);
  const dealt = owners.some((owner) => owner !== null);
  const cities = board.cities.map(({ x, y }, id) => {
    const { level = 1, start = false } = map.cities[id] ?? {};
    const owner = owners[id] ?? null;
    const marked = dealt ? owner !== null && owner === viewer : start;
    const city = CITIES[level - 1]?.(liveries(owner)) ?? [];
    return place([...(marked ? halo(PALETTE.gold) : []), ...city], x, y, scale);
  });
  lookAt(context, layout, density);
  paint(
    context,
    cities.sort((a, b) => a.y - b.y),
  );
}

export function MapPicture({ map, preview, viewer }: MapProps<ConquistaPageTypes>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const owners = map.cities.map((_, id) => preview?.cities[id]?.owner ?? null);
  const liveries = liveriesFor(viewer, preview?.teams);
  useEffect(() => {
    const element = canvas.current;
    if (!element?.parentElement) return;
    return watchSize(element.parentElement, (size) => paintMap(element, size, map, owners, viewer, liveries));
  }, [map, owners.join(), viewer, JSON.stringify(preview?.teams)]);
  return (
    <div class="conquista-map" role="img" aria-label={text().mapOf(map.name, map.cities.length)}>
      <canvas ref={canvas} />
    </div>
  );
}

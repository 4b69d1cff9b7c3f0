// Where a map's cities stand, on the ground and on the screen. Ground units are those of the art: a map
// is spread or drawn together until its cities have room, and a tall one is seen at a slant.

import { clamp } from 'sala/game';
import { distance } from '#common/games/conquista/geometry.ts';
import type { ConquistaMap } from '#common/games/conquista/map.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Extent {}

/** The cities by id, from (0, 0) to the extent. */
export interface Board extends Extent {
  readonly cities: readonly Point[];
  /** For a country that must stay as it is while its cities move. */
  readonly seed?: number;
  /** Ground units to a unit of the map, along each axis. */
  readonly scale?: Point;
  /** It has been given a quarter turn. */
  readonly turned?: boolean;
}

/** The part of the ground that a window shows. */
export interface Layout extends Rect {
  /** CSS pixels to a ground unit. */
  readonly zoom: number;
}

/** How near a city the pointer must be, in ground units. */
export const CITY_REACH = 56;

const AS_IS: Point = { x: 1, y: 1 };
const ROOMY_GAP = 118;
const SMALLEST: Extent = { width: 1080, height: 480 };
const LARGEST: Extent = { width: 2600, height: 1300 };
const WIDE = 2.1;
const MAX_STRETCH = 1.35;
/** Ground units about the outermost cities, for their towers and numbers. */
const MARGIN = { side: 110, narrowSide: 72, top: 88, bottom: 62 };
/** In CSS pixels: a row of the HUD. */
const HUD_HEIGHT = 56;
const HINT_HEIGHT = 26;

/** The point that lies `length` from `from` on the way to `to`, and `aside` to the right of the way. */
export function along(from: Point, to: Point, length: number, aside = 0): Point {
  const span = distance(from, to) || 1;
  const [dx, dy] = [(to.x - from.x) / span, (to.y - from.y) / span];
  return { x: from.x + dx * length - dy * aside, y: from.y + dy * length + dx * aside };
}

export function boundsOf(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Larger by so much on every side. */
export function grown({ x, y, width, height }: Rect, more: number): Rect {
  return { x: x - more, y: y - more, width: width + 2 * more, height: height + 2 * more };
}

export function boardOf({ cities }: ConquistaMap): Board {
  const { x: left, y: top, width, height } = boundsOf(cities);
  const stretch = clamp((WIDE * height) / width, 1, MAX_STRETCH);
  const slanted = cities.map(({ x, y }) => ({ x: (x - left) * stretch, y: y - top }));
  const gap = Math.min(...slanted.flatMap((a, id) => slanted.slice(0, id).map((b) => distance(a, b))));
  const toFill = (extent: Extent): number =>
    Math.min(extent.width / (width * stretch), extent.height / height);
  const spread = clamp(ROOMY_GAP / gap, toFill(SMALLEST), toFill(LARGEST));
  return {
    cities: slanted.map(({ x, y }) => ({ x: x * spread, y: y * spread })),
    width: width * stretch * spread,
    height: height * spread,
    scale: { x: stretch * spread, y: spread },
  };
}

/** In an upright window a wide board is given a quarter turn, as if the phone had turned over it. */
export function boardIn(board: Board, window: Extent): Board {
  if (!isUpright(window) || board.width <= board.height) return board;
  const cities = board.cities.map(({ x, y }) => ({ x: board.height - y, y: x }));
  return {
    cities,
    width: board.height,
    height: board.width,
    turned: true,
    scale: board.scale && { x: board.scale.y, y: board.scale.x },
  };
}

/** Where a place of the map lies on the ground. Both are measured from the first city. */
export function onBoard({ cities, scale = AS_IS, turned }: Board, map: ConquistaMap, { x, y }: Point): Point {
  const [from = AS_IS, to = AS_IS] = [map.cities[0], cities[0]];
  const [across, down] = turned ? [from.y - y, x - from.x] : [x - from.x, y - from.y];
  return { x: to.x + across * scale.x, y: to.y + down * scale.y };
}

/** The other way round. */
export function onMap({ cities, scale = AS_IS, turned }: Board, map: ConquistaMap, { x, y }: Point): Point {
  const [from = AS_IS, to = AS_IS] = [cities[0], map.cities[0]];
  const [across, down] = [(x - from.x) / scale.x, (y - from.y) / scale.y];
  return turned ? { x: to.x + down, y: to.y - across } : { x: to.x + across, y: to.y + down };
}

function isUpright({ width, height }: Extent): boolean {
  return height > 1.25 * width;
}

/** The CSS pixels that the HUD takes. An upright window has two rows at each end, and a hint over the lower ones. */
export function hudIn(window: Extent): { above: number; below: number } {
  const rows = HUD_HEIGHT * (isUpright(window) ? 2 : 1);
  return { above: rows, below: rows + (isUpright(window) ? HINT_HEIGHT : 0) };
}

/** Centres the board in a window, with so many CSS pixels kept clear above and below. */
export function layoutOf(board: Board, window: Extent, { above, below } = hudIn(window)): Layout {
  const side = isUpright(window) ? MARGIN.narrowSide : MARGIN.side;
  const zoom = Math.min(
    window.width / (board.width + 2 * side),
    Math.max(window.height - above - below, window.height / 2) / (board.height + MARGIN.top + MARGIN.bottom),
  );
  const [width, height] = [window.width / zoom, window.height / zoom];
  const y = (board.height + MARGIN.bottom - MARGIN.top - height + (below - above) / zoom) / 2;
  return { x: (board.width - width) / 2, y, width, height, zoom };
}

export function toScreen({ x, y, zoom }: Layout, point: Point): Point {
  return { x: (point.x - x) * zoom, y: (point.y - y) * zoom };
}

export function toGround({ x, y, zoom }: Layout, point: Point): Point {
  return { x: x + point.x / zoom, y: y + point.y / zoom };
}

/** The id of the nearest city within reach. */
export function cityAt({ cities }: Board, point: Point, reach = CITY_REACH): number | null {
  const gaps = cities.map((city) => distance(city, point));
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : null;
}

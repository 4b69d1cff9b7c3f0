// The land that goes with each city: its Voronoi cell, with borders that wander. What lies far from
// every city is wilderness, and goes with none.

import { Delaunay } from 'd3-delaunay';
import { distance } from '#common/games/conquista/geometry.ts';
import { along, boundsOf, type Point, type Rect } from '../board.ts';
import type { Geography } from './geography.ts';

/** Wilderness is claimed by sites of its own, this far from the cities. A border falls halfway. */
const WILD_DISTANCE = 410;
const WILD_SITES = 12;
const BORDER_STEP = 9;

export interface Border {
  readonly points: readonly Point[];
  /** The city beyond it, or null for wilderness. */
  readonly neighbour: number | null;
}

export interface Province {
  readonly city: Point;
  /** In order around it. */
  readonly borders: readonly Border[];
  readonly bounds: Rect;
  /** From the city to the furthest border. */
  readonly radius: number;
}

function wildSites(geography: Geography): Point[] {
  const around = (city: Point): Point[] =>
    Array.from({ length: WILD_SITES }, (_, index) => {
      const angle = (2 * Math.PI * index) / WILD_SITES;
      return { x: city.x + WILD_DISTANCE * Math.cos(angle), y: city.y + WILD_DISTANCE * Math.sin(angle) };
    });
  return geography.cities.flatMap(around).filter((site) => geography.remoteness(site) > WILD_DISTANCE - 1);
}

/** It depends on the place alone, so the provinces on both sides of a border agree on it. */
function wander(geography: Geography, point: Point): Point {
  return {
    x: point.x + 13 * geography.noise(point, 170) + 3.5 * geography.noise(point, 52),
    y: point.y + 13 * geography.noise(point, 171) + 3.5 * geography.noise(point, 53),
  };
}

export function provincesOf(geography: Geography): Province[] {
  const { cities } = geography;
  const sites = [...cities, ...wildSites(geography)];
  const delaunay = Delaunay.from(sites.map(({ x, y }): [number, number] => [x, y]));
  const { x, y, width, height } = boundsOf(sites);
  const voronoi = delaunay.voronoi([x, y, x + width, y + height]);

  return cities.map((city, id) => {
    const corners = voronoi.cellPolygon(id).map(([x, y]) => ({ x, y }));
    const borders = corners.slice(1).map((end, index): Border => {
      const start = corners[index] ?? end;
      const length = distance(start, end);
      const steps = Math.max(1, Math.ceil(length / BORDER_STEP));
      const middle = along(start, end, length / 2);
      const outside = along(middle, city, -0.5);
      const site = delaunay.find(outside.x, outside.y);
      return {
        points: Array.from({ length: steps + 1 }, (_, step) =>
          wander(geography, along(start, end, (length * step) / steps)),
        ),
        neighbour: site < cities.length ? site : null,
      };
    });
    const outline = borders.flatMap(({ points }) => points);
    const radius = Math.max(...outline.map((point) => distance(point, city)));
    return { city, borders, bounds: boundsOf(outline), radius };
  });
}

export function pathOf(lines: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const points of lines) {
    for (const [index, { x, y }] of points.entries()) {
      if (index === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    }
  }
  return path;
}

// A board's country as one window sees it: the terrain, over land that is tinted by whoever holds it.

import { PALETTE } from '#assets/conquista/palette.ts';
import type { Board, Point, Rect } from '../board.ts';
import type { Liveries } from '../livery.ts';
import { createCanvas, lookAt } from './canvas.ts';
import { Geography } from './geography.ts';
import { type Province, pathOf, provincesOf } from './provinces.ts';
import { fill, paintTerrain, stroke, type Terrain } from './terrain.ts';

/** By city. */
export type Owners = readonly (number | null)[];

/** A province in its owner's colour. Its corner is in pixels from the area's. */
interface Patch extends Point {
  readonly picture: HTMLCanvasElement;
}

/** A province as a conquest spreads over it, to lie on the country. It is in pixels from the area's corner. */
export interface Conquest extends Rect {
  /** Fills a canvas of this size. `progress` is from 0 to 1. */
  paint(context: CanvasRenderingContext2D, progress: number): void;
}

/** Ground units: a conquest's leading edge, and how far into a province its frontier shows. */
const FRONT_WIDTH = 6;
export const FRONTIER_DEPTH = 17;

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export class Country {
  readonly provinces: readonly Province[];
  readonly #area: Rect;
  readonly #density: number;
  readonly #liveries: Liveries;
  readonly #terrain: Terrain;
  readonly #patches = new Map<Province, { readonly look: string; readonly patch: Patch }>();

  /** `density` is canvas pixels to a ground unit. */
  constructor(board: Board, area: Rect, density: number, liveries: Liveries) {
    const geography = new Geography(board);
    this.provinces = provincesOf(geography);
    this.#area = area;
    this.#density = density;
    this.#liveries = liveries;
    this.#terrain = paintTerrain(geography, this.provinces, area, density);
  }

  /** The outline of all that lies above a height. The coast is at 0. */
  above(height: number): Path2D {
    return this.#terrain.heights.above(height);
  }

  isLand(point: Point): boolean {
    return this.#terrain.heights.at(point) > -4;
  }

  /** Fills a canvas with `part` of the area, which begins on a whole pixel. */
  paint(context: CanvasRenderingContext2D, part: Rect, owners: Owners): void {
    const offset = (axis: 'x' | 'y'): number => Math.round((this.#area[axis] - part[axis]) * this.#density);
    context.fillStyle = PALETTE.meadow;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (const [id, province] of this.provinces.entries()) {
      const owner = owners[id] ?? null;
      if (owner === null || !overlap(province.bounds, part)) continue;
      const { picture, x, y } = this.#patchOf(province, owner, owners);
      context.drawImage(picture, offset('x') + x, offset('y') + y);
    }
    context.drawImage(this.#terrain.picture, offset('x'), offset('y'));
  }

  conquest(province: Province, owner: number | null, owners: Owners): Conquest {
    const { picture, x, y } = this.#tint(province, owner, owners);
    const { width, height } = picture;
    /** The province under its terrain, with so much cream between the two. */
    const washed = (cream: number): CanvasPattern | string => {
      const context = createCanvas(width, height);
      context.drawImage(picture, 0, 0);
      Object.assign(context, {
        globalCompositeOperation: 'source-atop',
        fillStyle: PALETTE.cream,
        globalAlpha: cream,
      });
      context.fillRect(0, 0, width, height);
      context.globalAlpha = 1;
      context.drawImage(this.#terrain.picture, -x, -y);
      return context.createPattern(context.canvas, 'no-repeat') ?? PALETTE.cream;
    };
    const looks = {
      fillStyle: washed(0),
      strokeStyle: washed(0.9),
      lineWidth: 2 * FRONT_WIDTH * this.#density,
    };
    const middle = (axis: 'x' | 'y'): number => (province.city[axis] - this.#area[axis]) * this.#density;
    const paint: Conquest['paint'] = (context, progress) => {
      const front = new Path2D();
      front.arc(middle('x') - x, middle('y') - y, province.radius * progress * this.#density, 0, 2 * Math.PI);
      Object.assign(context, looks).clearRect(0, 0, width, height);
      context.stroke(front);
      context.fill(front);
    };
    return { x, y, width, height, paint };
  }

  /** Its wide strokes cost far more than a copy, so it is kept until its owner or its frontier changes. */
  #patchOf(province: Province, owner: number, owners: Owners): Patch {
    const look = `${owner} ${province.borders.map(({ neighbour }) => owners[neighbour ?? -1] === owner)}`;
    const kept = this.#patches.get(province);
    const patch = kept?.look === look ? kept.patch : this.#tint(province, owner, owners);
    this.#patches.set(province, { look, patch });
    return patch;
  }

  #tint({ bounds, borders }: Province, owner: number | null, owners: Owners): Patch {
    const [area, density] = [this.#area, this.#density];
    const [x, y] = [Math.floor((bounds.x - area.x) * density), Math.floor((bounds.y - area.y) * density)];
    const context = createCanvas(
      Math.ceil(bounds.width * density) + 1,
      Math.ceil(bounds.height * density) + 1,
    );
    lookAt(context, { ...bounds, x: area.x + x / density, y: area.y + y / density }, density);
    Object.assign(context, { lineJoin: 'round', lineCap: 'round' });
    fill(context, pathOf([borders.flatMap(({ points }) => points)]), PALETTE.meadow);
    if (owner !== null) {
      const { main, light, dark } = this.#liveries(owner);
      const frontier = borders.filter(({ neighbour }) => owners[neighbour ?? -1] !== owner);
      const path = pathOf(frontier.map(({ points }) => points));
      Object.assign(context, { globalCompositeOperation: 'source-atop', fillStyle: light, globalAlpha: 0.8 });
      context.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
      stroke(context, path, main, 2 * FRONTIER_DEPTH, 0.13);
      stroke(context, path, main, 18, 0.22);
      stroke(context, path, main, 7);
      stroke(context, path, dark, 2);
    }
    return { picture: context.canvas, x, y };
  }
}

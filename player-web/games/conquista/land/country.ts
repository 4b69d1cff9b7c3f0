// A board's country as one window sees it: the terrain, over land that is tinted by whoever holds it.

import { PALETTE } from '#assets/conquista/palette.ts';
import type { Board, Point, Rect } from '../board.ts';
import type { Liveries } from '../livery.ts';
import { lookAt } from './canvas.ts';
import { Geography } from './geography.ts';
import { type Province, pathOf, provincesOf } from './provinces.ts';
import { paintTerrain, stroke, type Terrain } from './terrain.ts';

/** By city. */
export type Owners = readonly (number | null)[];

export interface Rule {
  readonly owners: Owners;
  /** Conquests under way, which the land shows only as far as they have spread. */
  readonly coming?: { readonly owners: Owners; readonly progress: ReadonlyMap<number, number> };
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export class Country {
  readonly provinces: readonly Province[];
  readonly #area: Rect;
  readonly #density: number;
  readonly #liveries: Liveries;
  readonly #terrain: Terrain;
  readonly #outlines: readonly Path2D[];

  /** `density` is canvas pixels to a ground unit. */
  constructor(board: Board, area: Rect, density: number, liveries: Liveries) {
    const geography = new Geography(board);
    this.provinces = provincesOf(geography);
    this.#area = area;
    this.#density = density;
    this.#liveries = liveries;
    this.#terrain = paintTerrain(geography, this.provinces, area, density);
    this.#outlines = this.provinces.map(({ borders }) => pathOf([borders.flatMap(({ points }) => points)]));
  }

  /** The outline of all that lies above a height. The coast is at 0. */
  above(height: number): Path2D {
    return this.#terrain.heights.above(height);
  }

  isLand(point: Point): boolean {
    return this.#terrain.heights.at(point) > -4;
  }

  /** Fills a canvas with `part` of the area, which begins on a whole pixel. */
  paint(context: CanvasRenderingContext2D, part: Rect, { owners, coming }: Rule): void {
    context.fillStyle = PALETTE.meadow;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.save();
    lookAt(context, part, this.#density);
    Object.assign(context, { lineJoin: 'round', lineCap: 'round' });
    for (const [id, { bounds, city, radius }] of this.provinces.entries()) {
      const outline = this.#outlines[id];
      const progress = coming?.progress.get(id);
      if (!outline || !overlap(bounds, part) || (owners[id] === null && progress === undefined)) continue;
      context.save();
      context.clip(outline);
      this.#tint(context, id, owners);
      if (coming && progress !== undefined) {
        const front = new Path2D();
        front.arc(city.x, city.y, radius * progress, 0, 2 * Math.PI);
        stroke(context, front, PALETTE.cream, 12, 0.9);
        context.clip(front);
        this.#tint(context, id, coming.owners);
      }
      context.restore();
    }
    context.restore();
    const offset = (axis: 'x' | 'y'): number => Math.round((this.#area[axis] - part[axis]) * this.#density);
    context.drawImage(this.#terrain.picture, offset('x'), offset('y'));
  }

  #tint(context: CanvasRenderingContext2D, id: number, owners: Owners): void {
    const province = this.provinces[id];
    if (!province) return;
    const { x, y, width, height } = province.bounds;
    const wash = (colour: string, alpha: number): void => {
      Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
      context.fillRect(x, y, width, height);
    };
    const owner = owners[id] ?? null;
    wash(PALETTE.meadow, 1);
    if (owner === null) return;
    const { main, light, dark } = this.#liveries(owner);
    wash(light, 0.8);
    const frontier = province.borders.filter(({ neighbour }) => owners[neighbour ?? -1] !== owner);
    const path = pathOf(frontier.map(({ points }) => points));
    stroke(context, path, main, 34, 0.13);
    stroke(context, path, main, 18, 0.22);
    stroke(context, path, main, 7);
    stroke(context, path, dark, 2);
  }
}

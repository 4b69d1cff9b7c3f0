// A board's country as one window sees it: the terrain, over land that is tinted by whoever holds it.

import { PALETTE } from '#assets/conquista/palette.ts';
import { type Board, boundsOf, grown, type Point, type Rect } from '../board.ts';
import type { Liveries } from '../livery.ts';
import { clipTo, createCanvas, lookAt } from './canvas.ts';
import { Geography } from './geography.ts';
import { type Province, pathOf, provincesOf } from './provinces.ts';
import { fill, paintTerrain, stroke, type Terrain } from './terrain.ts';

/** By city. */
export type Owners = readonly (number | null)[];

/** A province in its owner's colour. Its corner is in pixels from the area's. */
interface Patch extends Point {
  readonly context: CanvasRenderingContext2D;
  owner?: number | null;
  /** Which of its borders are frontiers. */
  frontiers?: readonly boolean[];
}

/** A province as it looked before it fell, to lie on the country. Its corner is in pixels from the area's. */
export interface Conquest extends Point {
  readonly picture: HTMLCanvasElement;
  /** Rubs it out, from the city outwards. `progress` grows from 0 to 1. */
  spread(progress: number): void;
}

/** Ground units: a conquest's leading edge, and how far into a province its frontier shows. */
const FRONT_WIDTH = 6;
const FRONTIER_DEPTH = 17;
/** From a border, with room for the rough line that its shading follows. */
export const FRONTIER_REACH = FRONTIER_DEPTH + 5;

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export class Country {
  readonly provinces: readonly Province[];
  readonly #area: Rect;
  readonly #density: number;
  readonly #liveries: Liveries;
  readonly #terrain: Terrain;
  readonly #patches = new Map<Province, Patch>();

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

  /** Fills a canvas with `part` of the area, which begins on a whole pixel. With a clip, give what lies `within` it. */
  paint(context: CanvasRenderingContext2D, part: Rect, owners: Owners, within = part): void {
    const offset = (axis: 'x' | 'y'): number => Math.round((this.#area[axis] - part[axis]) * this.#density);
    context.fillStyle = PALETTE.meadow;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (const [id, province] of this.provinces.entries()) {
      const owner = owners[id] ?? null;
      if (owner === null || ![part, within].every((box) => overlap(province.bounds, box))) continue;
      const patch = this.#patchOf(province, owner, owners);
      context.drawImage(patch.context.canvas, offset('x') + patch.x, offset('y') + patch.y);
    }
    context.drawImage(this.#terrain.picture, offset('x'), offset('y'));
  }

  /** `owner` and `owners` are those before it. */
  conquest(province: Province, owner: number | null, owners: Owners): Conquest {
    const { context, x, y } = this.#patchOf(province, owner, owners);
    this.#patches.delete(province);
    context.resetTransform();
    Object.assign(context, { globalCompositeOperation: 'source-atop', globalAlpha: 1 });
    context.drawImage(this.#terrain.picture, -x, -y);
    // The front stops at the shore.
    context.save();
    lookAt(context, this.#cornerAt({ x, y }), this.#density);
    context.globalCompositeOperation = 'destination-in';
    fill(context, this.#terrain.land, PALETTE.meadow);
    context.restore();
    const middle = (axis: 'x' | 'y'): number => (province.city[axis] - this.#area[axis]) * this.#density;
    const disc = (radius: number): Path2D => {
      const path = new Path2D();
      path.arc(middle('x') - x, middle('y') - y, radius * this.#density, 0, 2 * Math.PI);
      return path;
    };
    const spread = (progress: number): void => {
      context.globalCompositeOperation = 'source-atop';
      fill(context, disc(province.radius * progress + FRONT_WIDTH), PALETTE.cream, 0.6);
      context.globalCompositeOperation = 'destination-out';
      fill(context, disc(province.radius * progress), PALETTE.cream);
    };
    return { x, y, picture: context.canvas, spread };
  }

  /** Its wide strokes cost far more than a copy, so it is kept, and tinted again only where it changes. */
  #patchOf(province: Province, owner: number | null, owners: Owners): Patch {
    const patch = this.#patches.get(province) ?? this.#blankPatch(province);
    this.#patches.set(province, patch);
    const frontiers = province.borders.map(({ neighbour }) => owners[neighbour ?? -1] !== owner);
    const changed = province.borders.filter(
      (_, index) => patch.owner !== owner || patch.frontiers?.[index] !== frontiers[index],
    );
    if (changed.length === 0) return patch;
    const stale = grown(boundsOf(changed.flatMap(({ points }) => points)), FRONTIER_REACH);
    patch.context.save();
    clipTo(patch.context, stale, this.#cornerAt(patch), this.#density);
    this.#tint(patch.context, province, owner, frontiers);
    patch.context.restore();
    return Object.assign(patch, { owner, frontiers });
  }

  /** From pixels to ground units. */
  #cornerAt({ x, y }: Point): Point {
    return { x: this.#area.x + x / this.#density, y: this.#area.y + y / this.#density };
  }

  #blankPatch({ bounds, borders }: Province): Patch {
    const [area, density] = [this.#area, this.#density];
    const [x, y] = [Math.floor((bounds.x - area.x) * density), Math.floor((bounds.y - area.y) * density)];
    const context = createCanvas(
      Math.ceil(bounds.width * density) + 1,
      Math.ceil(bounds.height * density) + 1,
    );
    lookAt(context, this.#cornerAt({ x, y }), density);
    fill(context, pathOf([borders.flatMap(({ points }) => points)]), PALETTE.meadow);
    // Round joins would take several times as long, and the points are too close for them to show.
    Object.assign(context, { globalCompositeOperation: 'source-atop', lineJoin: 'bevel', lineCap: 'round' });
    return { context, x, y };
  }

  #tint(
    context: CanvasRenderingContext2D,
    { bounds, borders }: Province,
    owner: number | null,
    frontiers: readonly boolean[],
  ): void {
    const { x, y, width, height } = grown(bounds, 2);
    const wash = (fillStyle: string, globalAlpha: number): void =>
      Object.assign(context, { fillStyle, globalAlpha }).fillRect(x, y, width, height);
    wash(PALETTE.meadow, 1);
    if (owner === null) return;
    const { main, light, dark } = this.#liveries(owner);
    const lines = borders.filter((_, index) => frontiers[index]).map(({ points }) => points);
    const path = pathOf(lines);
    const rough = pathOf(lines.map((all) => all.filter((_, at) => at % 3 === 0 || at === all.length - 1)));
    wash(light, 0.8);
    stroke(context, rough, main, 2 * FRONTIER_DEPTH, 0.13);
    stroke(context, rough, main, 18, 0.22);
    stroke(context, path, main, 7);
    stroke(context, path, dark, 2);
  }
}

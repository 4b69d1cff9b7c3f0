// Paints all of the country that never changes: sea, coast, rivers, borders and scenery. Open land is
// left clear, so that its owner's colour shows through from beneath.

import { PALETTE } from '#assets/conquista/palette.ts';
import { SCENERY, type SceneryKind } from '#assets/conquista/scenery.ts';
import type { Rect } from '../board.ts';
import { bake, createCanvas, lookAt } from './canvas.ts';
import type { Geography } from './geography.ts';
import { type Plant, plantsOf } from './planting.ts';
import { type Province, pathOf } from './provinces.ts';
import { Survey } from './survey.ts';

const { deep, sea, shoal, lagoon, foam, sand, earth, timber, pine, cream, ink } = PALETTE;
const MAX_SAMPLES = 14_000;
/** The height of the cliffs that face the viewer. */
const CLIFF = 7;
const LARGE_PLANT: Rect = { x: -38, y: -46, width: 86, height: 58 };
const SMALL_PLANT: Rect = { x: -13, y: -25, width: 26, height: 29 };
const SMALL_KINDS: readonly SceneryKind[] = ['oak', 'birch', 'fir', 'boulders', 'tuft', 'flowers'];

type Context = CanvasRenderingContext2D;

export interface Terrain {
  readonly picture: HTMLCanvasElement;
  readonly heights: Survey;
  readonly land: Path2D;
}

export function fill(context: Context, path: Path2D, colour: string, alpha = 1): void {
  Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
  context.fill(path);
}

export function stroke(context: Context, path: Path2D, colour: string, width: number, alpha = 1): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
  context.stroke(path);
}

function paintBorders(context: Context, provinces: readonly Province[]): void {
  const once = provinces.flatMap(({ borders }, id) =>
    borders.filter(({ neighbour }) => (neighbour ?? -1) < id),
  );
  context.setLineDash([4, 6]);
  stroke(context, pathOf(once.map(({ points }) => points)), timber, 1.4, 0.5);
  context.setLineDash([]);
}

function paintSea(context: Context, heights: Survey, land: Path2D, area: Rect, rivers: Path2D): void {
  stroke(context, land, sand, 20, 0.35);
  stroke(context, land, sand, 11);
  stroke(context, rivers, sand, 11, 0.8);
  stroke(context, rivers, sea, 6.5);
  stroke(context, rivers, lagoon, 4.2);

  const water = new Path2D(land);
  water.rect(area.x - 9, area.y - 9, area.width + 18, area.height + 18);
  context.save();
  context.clip(water, 'evenodd');
  Object.assign(context, { fillStyle: deep, globalAlpha: 1 });
  context.fillRect(area.x, area.y, area.width, area.height);
  context.translate(0, CLIFF);
  fill(context, heights.above(-125), sea, 0.45);
  fill(context, heights.above(-72), sea);
  fill(context, heights.above(-36), shoal);
  context.setLineDash([34, 12, 8, 12]);
  stroke(context, heights.above(-25), foam, 1.3, 0.4);
  context.setLineDash([]);
  stroke(context, land, lagoon, 24);
  stroke(context, land, foam, 7);
  stroke(context, land, timber, 1.6);
  fill(context, land, earth);
  context.restore();
  stroke(context, land, timber, 1.3, 0.8);
}

function paintPlants(context: Context, plants: readonly Plant[], density: number): void {
  const stamps = new Map<SceneryKind, HTMLCanvasElement>();
  context.globalAlpha = 1;
  for (const { kind, x, y, scale } of plants) {
    const box = SMALL_KINDS.includes(kind) ? SMALL_PLANT : LARGE_PLANT;
    const stamp = stamps.get(kind) ?? bake(SCENERY[kind], box, density * 1.4);
    stamps.set(kind, stamp);
    context.drawImage(stamp, x + box.x * scale, y + box.y * scale, box.width * scale, box.height * scale);
  }
}

export function paintTerrain(
  geography: Geography,
  provinces: readonly Province[],
  area: Rect,
  density: number,
): Terrain {
  const context = createCanvas(Math.ceil(area.width * density), Math.ceil(area.height * density));
  lookAt(context, area, density);
  // The outlines are smooth, so round joins would only cost time.
  Object.assign(context, { lineJoin: 'bevel', lineCap: 'round' });

  const step = Math.max(8, 5 / density, Math.sqrt((area.width * area.height) / MAX_SAMPLES));
  const heights = new Survey(area, step, (point) => geography.height(point));
  const watershed = new Survey(area, 1.2 * step, (point) => geography.watershed(point));
  const lushness = new Survey(area, 1.5 * step, (point) => geography.lushness(point));

  fill(context, lushness.above(-0.35), pine, 0.06);
  fill(context, lushness.above(0.1), pine, 0.11);
  fill(context, heights.above(120), cream, 0.08);
  paintBorders(context, provinces);
  const land = heights.above(0);
  paintSea(context, heights, land, area, watershed.above(0));
  const soil = { height: heights.at.bind(heights), watershed: watershed.at.bind(watershed) };
  paintPlants(context, plantsOf(geography, soil, area), density);

  const [x, y, radius] = [
    area.x + area.width / 2,
    area.y + area.height / 2,
    Math.hypot(area.width, area.height) / 2,
  ];
  const vignette = context.createRadialGradient(x, y, radius * 0.6, x, y, radius);
  vignette.addColorStop(0, `${ink}00`);
  vignette.addColorStop(1, `${ink}50`);
  context.fillStyle = vignette;
  context.fillRect(area.x, area.y, area.width, area.height);
  return { picture: context.canvas, heights, land };
}

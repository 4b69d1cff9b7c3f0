// Paints what never moves on a plan: floors, walls seen from a little to the south, furniture and lamplight.

import type { Bitmap } from '#assets/raycast/art.ts';
import { layoutOf } from '#common/games/raycast/layout.ts';
import { FURNITURE, isOneOf } from '#common/games/raycast/map.ts';
import { middleOf, type Point } from '#common/games/raycast/walk.ts';
import { canvasOf, gallery } from '../bitmaps.ts';
import type { Chart } from './chart.ts';

/** In cells. */
export interface Bounds extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Masonry {
  readonly canvas: HTMLCanvasElement;
  readonly bounds: Bounds;
}

/** In pixels: the most that a cell is given, and that a side of the picture is. */
const FINEST = 32;
const LONGEST = 2048;
/** The share of a wall's cell that shows its south face. */
const FACE = 0.42;
const WALL_TOPS = { grey_wall: '#a39a8e', blue_wall: '#5d82b8', wood_wall: '#b07a40' } as const;
const LAMP_REACH = 3;

/** The context's unit is a cell. `side` is the length of the bitmap's longer side. */
export function stamp(
  context: CanvasRenderingContext2D,
  bitmap: Bitmap,
  { x, y }: Point,
  side: number,
  livery?: number,
): void {
  const scale = side / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  context.drawImage(canvasOf(bitmap, livery), x - width / 2, y - height / 2, width, height);
}

function fill(
  context: CanvasRenderingContext2D,
  style: string,
  ...box: [number, number, number, number]
): void {
  context.fillStyle = style;
  context.fillRect(...box);
}

function paintFloor(context: CanvasRenderingContext2D, chart: Chart): void {
  for (const { row, column } of chart.floor) {
    context.drawImage(canvasOf(gallery.floor), column, row, 1, 1);
    fill(context, '#1a1220a8', column, row, 1, 1);
    if (!chart.has(row - 1, column)) fill(context, '#0006', column, row, 1, 0.25);
    if (!chart.has(row, column - 1)) fill(context, '#0005', column, row, 0.25, 1);
  }
}

function paintFittings(context: CanvasRenderingContext2D, chart: Chart): void {
  for (const thing of layoutOf(chart.map).things) {
    const { x, y } = middleOf(thing);
    if (!chart.shows({ x, y })) continue;
    if (isOneOf(FURNITURE, thing.tile)) stamp(context, gallery.decorations[thing.tile][0], { x, y }, 0.85);
    if (thing.tile !== 'lamp') continue;
    const glow = context.createRadialGradient(x, y, 0, x, y, LAMP_REACH);
    glow.addColorStop(0, '#ffd27a88');
    glow.addColorStop(0.3, '#ff9c3a38');
    glow.addColorStop(1, '#ff802000');
    context.save();
    // Only where there is floor already, so that no light falls outside the castle.
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = glow;
    context.fillRect(x - LAMP_REACH, y - LAMP_REACH, 2 * LAMP_REACH, 2 * LAMP_REACH);
    context.restore();
  }
}

export function paintMasonry(chart: Chart): Masonry {
  const walls = chart.walls();
  const [columns, rows] = [walls.map(({ column }) => column), walls.map(({ row }) => row)];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  const bounds = { x, y, width: Math.max(...columns) + 1 - x, height: Math.max(...rows) + 1 - y };
  const scale = Math.min(FINEST, Math.floor(LONGEST / Math.max(bounds.width, bounds.height)));
  const size = { width: bounds.width * scale, height: bounds.height * scale };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d');
  if (!context) return { canvas, bounds };
  context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  paintFloor(context, chart);
  paintFittings(context, chart);

  const built = new Set(walls.map(({ row, column }) => `${row} ${column}`));
  for (const { row, column, kind } of walls) {
    const texture = canvasOf(gallery.walls[kind].plain[0]);
    const top = built.has(`${row + 1} ${column}`) ? 1 : 1 - FACE;
    context.drawImage(texture, column, row, 1, 1);
    fill(context, '#0004', column, row + top, 1, 1 - top);
    fill(context, `${WALL_TOPS[kind]}a0`, column, row, 1, top);
    if (top < 1) fill(context, '#fff4', column, row + top - 0.06, 1, 0.06);
    if (!built.has(`${row - 1} ${column}`)) fill(context, '#fff3', column, row, 1, 0.06);
  }
  return { canvas, bounds };
}

// The castle from above, for the waiting room, the minimap and the spectator's map alike.

import { liveryOf, teamLivery } from '#assets/raycast/gallery.ts';
import { placeOfFlag } from '#common/games/raycast/flags.ts';
import { type Layout, layoutOf } from '#common/games/raycast/layout.ts';
import { ITEMS, isOneOf, type RaycastMap } from '#common/games/raycast/map.ts';
import type { DoorView, ItemView, RaycastView } from '#common/games/raycast/view.ts';
import { middleOf, type Point } from '#common/games/raycast/walk.ts';
import type { Pose } from '../bearing.ts';
import { gallery, liveryColour } from '../bitmaps.ts';
import { armsOf, type Bearer, EMBLEM_INK, SHIELD } from '../seat-mark.tsx';
import { Chart } from './chart.ts';
import { type Bounds, type Masonry, paintMasonry, stamp } from './masonry.ts';

const LEAVES = { plain: '#59c9c0', locked: '#ffd23e' } as const;
/** Cells. */
const LEAF_THICKNESS = 0.3;
/** Radians to either side. */
const GAZE = 0.62;

type Item = Omit<ItemView, 'id'>;

export class Plan {
  readonly chart: Chart;
  #painted: { readonly cells: number; readonly masonry: Masonry } | undefined;

  constructor(map: RaycastMap) {
    this.chart = new Chart(map);
  }

  get bounds(): Bounds {
    return this.#masonry.bounds;
  }

  /** Painted again only when the chart has grown. */
  get #masonry(): Masonry {
    const cells = this.chart.floor.length;
    if (this.#painted?.cells !== cells) this.#painted = { cells, masonry: paintMasonry(this.chart) };
    return this.#painted.masonry;
  }

  /** Without a round's doors and items, it shows the map's own. The context's unit is a cell. */
  draw(context: CanvasRenderingContext2D, doors?: readonly DoorView[], items?: readonly Item[]): void {
    const { canvas, bounds } = this.#masonry;
    const layout = layoutOf(this.chart.map);
    context.drawImage(canvas, bounds.x, bounds.y, bounds.width, bounds.height);

    layout.doors.forEach(({ row, column, kind, along }, index) => {
      if (!this.chart.has(row, column)) return;
      const { open = 0, locked = kind === 'locked_door' } = doors?.[index] ?? {};
      const inset = (1 - LEAF_THICKNESS) / 2;
      context.fillStyle = locked ? LEAVES.locked : LEAVES.plain;
      if (along === 'x') context.fillRect(column, row + inset, 1 - open, LEAF_THICKNESS);
      else context.fillRect(column + inset, row, LEAF_THICKNESS, 1 - open);
    });

    const shown =
      items ??
      layout.things.flatMap(({ tile, ...cell }) =>
        isOneOf(ITEMS, tile) ? [{ kind: tile, ...middleOf(cell) }] : [],
      );
    for (const item of shown) {
      const sprite = gallery.items[item.kind];
      if (this.chart.shows(item)) stamp(context, sprite, item, Math.min(1.3, 0.35 + sprite.width / 40));
    }
  }
}

/** Clears the canvas, and makes a cell its unit, with a place in its middle. */
export function lookAt(context: CanvasRenderingContext2D, { x, y }: Point, pixelsPerCell: number): void {
  const { width, height } = context.canvas;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.translate(width / 2, height / 2);
  context.scale(pixelsPerCell, pixelsPerCell);
  context.translate(-x, -y);
}

/** Likewise, so that all of the bounds are seen. Returns the pixels to a cell. */
export function fit(context: CanvasRenderingContext2D, { x, y, width, height }: Bounds): number {
  const scale = Math.min(context.canvas.width / (width + 1), context.canvas.height / (height + 1));
  lookAt(context, { x: x + width / 2, y: y + height / 2 }, scale);
  return scale;
}

export function drawGaze(context: CanvasRenderingContext2D, pose: Pose, bearer: Bearer, reach: number): void {
  const { x, y } = pose;
  const facing = (-pose.angle * Math.PI) / 180;
  const colour = liveryColour(liveryOf(bearer));
  const light = context.createRadialGradient(x, y, 0, x, y, reach);
  light.addColorStop(0.2, `${colour}d0`);
  light.addColorStop(1, `${colour}00`);
  context.fillStyle = light;
  context.beginPath();
  context.moveTo(x, y);
  context.arc(x, y, reach, facing - GAZE, facing + GAZE);
  context.fill();
}

const paths = new Map<string, Path2D>();

/** It is parsed once, since a crowd's shields are drawn many times a second. */
function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** `side` is in cells. */
export function drawShield(context: CanvasRenderingContext2D, player: Point & Bearer, side: number): void {
  const { x, y } = player;
  const { field, emblem, ink } = armsOf(player);
  const shield = pathOf(SHIELD);
  context.save();
  context.transform(side / 13, 0, 0, side / 13, x - side / 2, y - side / 2);
  Object.assign(context, { lineWidth: 2, strokeStyle: EMBLEM_INK, fillStyle: field });
  context.stroke(shield);
  context.fill(shield);
  context.fillStyle = ink;
  context.fill(pathOf(emblem));
  context.restore();
}

/** Both stands, and each flag that is at home, lies dropped, or is on the back of one of `players`. */
export function drawFlags(
  context: CanvasRenderingContext2D,
  { stands }: Layout,
  { flags, players }: Pick<RaycastView, 'flags' | 'players'>,
  side: number,
): void {
  for (const flag of flags) {
    const [stand, [picture]] = [stands[flag.team], gallery.flags[flag.team] ?? gallery.flags[0]];
    const place = placeOfFlag(flag) ?? players.find(({ seat }) => seat === flag.carrier);
    if (stand) stamp(context, gallery.stand, middleOf(stand), 0.8 * side, teamLivery(flag.team));
    if (place)
      stamp(
        context,
        picture,
        { x: place.x + 0.23 * side, y: place.y - 0.5 * side },
        side,
        teamLivery(flag.team),
      );
  }
}

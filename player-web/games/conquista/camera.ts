// Zooming and panning, as changes to a layout. The view never leaves the whole, which is all that is painted.

import { clamp } from 'sala/game';
import { type Layout, type Point, toGround } from './board.ts';

/** How many times closer than the whole it can come. */
const CLOSEST = 2.6;

/** The view, `factor` times closer, in which the ground that was under `from` is under `to`. */
export function pulled(whole: Layout, view: Layout, from: Point, to: Point, factor: number): Layout {
  const held = toGround(view, from);
  const zoom = clamp(view.zoom * factor, whole.zoom, whole.zoom * CLOSEST);
  const [width, height] = [whole.width * (whole.zoom / zoom), whole.height * (whole.zoom / zoom)];
  return {
    x: clamp(held.x - to.x / zoom, whole.x, whole.x + (whole.width - width)),
    y: clamp(held.y - to.y / zoom, whole.y, whole.y + (whole.height - height)),
    width,
    height,
    zoom,
  };
}

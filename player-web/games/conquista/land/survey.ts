// A quantity measured on a grid over the ground, for quick look-ups and for its contour lines.

import { contours } from 'd3-contour';
import { boundsOf, type Point, type Rect } from '../board.ts';

/** Cells beyond the area, so that the edge where contours close is out of sight. */
const BORDER = 5;
/** Ground units. An island or a pond that is any smaller would look like a blot. */
const SPECK = 26;

export class Survey {
  readonly #origin: Point;
  readonly #step: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #values: number[];

  constructor(area: Rect, step: number, measure: (point: Point) => number) {
    this.#origin = { x: area.x - BORDER * step, y: area.y - BORDER * step };
    this.#step = step;
    this.#columns = Math.ceil(area.width / step) + 2 * BORDER;
    this.#rows = Math.ceil(area.height / step) + 2 * BORDER;
    this.#values = Array.from({ length: this.#columns * this.#rows }, (_, index) =>
      measure(this.#place((index % this.#columns) + 0.5, Math.floor(index / this.#columns) + 0.5)),
    );
  }

  at({ x, y }: Point): number {
    const column = Math.floor((x - this.#origin.x) / this.#step);
    const row = Math.floor((y - this.#origin.y) / this.#step);
    return this.#values[row * this.#columns + column] ?? 0;
  }

  /** The outline of all that lies above a level. */
  above(level: number): Path2D {
    const path = new Path2D();
    const { coordinates } = contours().size([this.#columns, this.#rows]).contour(this.#values, level);
    for (const ring of coordinates.flat()) {
      const points = ring.slice(1).map(([column = 0, row = 0]) => this.#place(column, row));
      const { width, height } = boundsOf(points);
      if (Math.min(width, height) < SPECK) continue;
      let corner = points.at(-1);
      for (const [index, next] of [...points, ...points.slice(0, 1)].entries()) {
        if (!corner) break;
        const [x, y] = [(corner.x + next.x) / 2, (corner.y + next.y) / 2];
        if (index === 0) path.moveTo(x, y);
        else path.quadraticCurveTo(corner.x, corner.y, x, y);
        corner = next;
      }
      path.closePath();
    }
    return path;
  }

  #place(column: number, row: number): Point {
    return { x: this.#origin.x + column * this.#step, y: this.#origin.y + row * this.#step };
  }
}

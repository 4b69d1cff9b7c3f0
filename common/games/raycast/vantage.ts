// What a player can see, or could before the next frames arrive: all that is in sight from their cell, and from each
// cell that they can step into. A cell takes about a quarter of a second to cross. Every round on a map shares these.

import { sweep } from './beams.ts';
import { type Cell, cellAt, type Layout, WALL } from './layout.ts';
import { ahead, canSee, distanceBetween } from './sight.ts';
import { type Ground, middleOf, type Point } from './walk.ts';

/** In cells. Further off, a few rays stand in for the beams, so that a large open map costs no more than this. */
const RANGE = 32;
/** Half the width of the widest figure, and of its step between two frames. */
const GIRTH = 0.375;
/** For one cell, with its doors open and shut in different ways. */
const MAX_VARIANTS = 8;
/** Over all maps. Past it, they are all forgotten. */
const MAX_KEPT_BYTES = 32e6;
const BYTES_BESIDE_MARKS = 400;

let kept = new WeakMap<Layout, Map<number, Vantage[]>>();
let keptBytes = 0;

export class Vantage {
  /** The doors in range that are in sight. */
  readonly #doors: readonly number[];
  readonly #key: number;
  readonly #layout: Layout;
  readonly #eye: Point;
  /** Whether each of those was at all open. */
  readonly #open: readonly boolean[];
  readonly #left: number;
  readonly #top: number;
  readonly #width: number;
  readonly #height: number;
  /** For each cell in range, 1 if it is in sight. */
  readonly #marks: Uint8Array;

  /** Someone who is not `mobile` sees from their own cell alone. `last` spares the search, if it is still the one. */
  static at(ground: Ground, { x, y }: Point, mobile = true, last?: object): Vantage {
    const { layout } = ground;
    const [row, column] = [Math.floor(y), Math.floor(x)];
    const key = 2 * (row * layout.width + column) + Number(mobile);
    if (last instanceof Vantage && last.#key === key && last.#holdsOn(ground)) return last;
    const variants = kept.get(layout)?.get(key) ?? [];
    for (const variant of variants) if (variant.#holdsOn(ground)) return variant;

    const vantage = new Vantage(ground, key, { row, column }, mobile ? [-1, 0, 1] : [0]);
    keptBytes += vantage.#marks.length + BYTES_BESIDE_MARKS;
    if (keptBytes > MAX_KEPT_BYTES) [kept, keptBytes] = [new WeakMap(), 0];
    kept.set(layout, (kept.get(layout) ?? new Map()).set(key, [vantage, ...variants].slice(0, MAX_VARIANTS)));
    return vantage;
  }

  private constructor({ layout, doors }: Ground, key: number, cell: Cell, steps: readonly number[]) {
    this.#key = key;
    this.#layout = layout;
    this.#eye = middleOf(cell);
    this.#left = Math.max(0, cell.column - RANGE);
    this.#top = Math.max(0, cell.row - RANGE);
    this.#width = Math.min(layout.width, cell.column + RANGE + 1) - this.#left;
    this.#height = Math.min(layout.height, cell.row + RANGE + 1) - this.#top;
    this.#marks = new Uint8Array(this.#width * this.#height);

    const met = new Map<number, boolean>();
    const passes = (row: number, column: number): boolean => {
      const kind = cellAt(layout, row, column);
      if (kind === WALL) return false;
      if (kind >= 0 && !met.set(kind, (doors[kind]?.open ?? 0) > 0).get(kind)) return false;
      const at = this.#indexOf(row, column);
      if (at >= 0) this.#marks[at] = 1;
      return true;
    };
    for (const down of steps) {
      for (const right of steps) {
        const [row, column] = [cell.row + down, cell.column + right];
        if (down !== 0 && right !== 0 && !passes(row, cell.column) && !passes(cell.row, column)) continue;
        sweep(RANGE + 1, (x, y) => passes(row + y, column + x));
      }
    }
    this.#doors = [...met.keys()].sort((a, b) => a - b);
    this.#open = this.#doors.map((door) => met.get(door) === true);
  }

  /** Whether any part of a figure at that place is. */
  shows(ground: Ground, place: Point): boolean {
    const [left, right] = [Math.floor(place.x - GIRTH), Math.floor(place.x + GIRTH)];
    const [top, bottom] = [Math.floor(place.y - GIRTH), Math.floor(place.y + GIRTH)];
    if (!this.#covers(place)) return this.#showsFar(ground, place);
    return (
      this.#has(top, left) || this.#has(top, right) || this.#has(bottom, left) || this.#has(bottom, right)
    );
  }

  showsItem(ground: Ground, place: Point): boolean {
    return this.#covers(place) && this.shows(ground, place);
  }

  showsDoor(ground: Ground, index: number, place: Point): boolean {
    return this.#covers(place) ? this.#doors.includes(index) : this.#showsFar(ground, place);
  }

  /** Whether a place is in range. */
  #covers({ x, y }: Point): boolean {
    return this.#indexOf(Math.floor(y), Math.floor(x)) >= 0;
  }

  #showsFar(ground: Ground, place: Point): boolean {
    const { x, y } = this.#eye;
    const gap = distanceBetween(this.#eye, place);
    const aside = { x: (y - place.y) / gap, y: (place.x - x) / gap };
    return [0, 0.5, -0.5, 1.2, -1.2].some((step) => {
      const eye = ahead(this.#eye, aside, step);
      const clear = cellAt(this.#layout, Math.floor(eye.y), Math.floor(eye.x)) !== WALL;
      return clear && canSee(ground, eye, place);
    });
  }

  #has(row: number, column: number): boolean {
    const at = this.#indexOf(row, column);
    return at >= 0 && this.#marks[at] === 1;
  }

  /** -1 out of range. */
  #indexOf(row: number, column: number): number {
    const [down, right] = [row - this.#top, column - this.#left];
    return down >= 0 && down < this.#height && right >= 0 && right < this.#width
      ? down * this.#width + right
      : -1;
  }

  #holdsOn({ doors }: Ground): boolean {
    for (let at = 0; at < this.#doors.length; at++) {
      if ((doors[this.#doors[at] as number]?.open ?? 0) > 0 !== this.#open[at]) return false;
    }
    return true;
  }
}

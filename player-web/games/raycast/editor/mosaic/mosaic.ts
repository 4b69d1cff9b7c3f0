// The map as pixels. It copies a stamp for each cell that is in sight and has changed, so that its work is
// bounded by the screen and not by the map. A canvas call for each of 65,536 cells would be far slower.

import type { RaycastMap } from '#common/games/raycast/map.ts';
import { type Look, lookAt } from './looks.ts';

/** Squares of `size` pixels, row by row. */
export interface Stamps {
  readonly size: number;
  of(look: Look): Uint32Array;
}

/** In pixels: where the map's top left corner is, and the side of a cell, which may have a fraction. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** In pixels. The right and the bottom are just outside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The first and last column in which two rows of one length differ. */
function difference(one: string, other: string): [number, number] {
  let [first, last] = [0, one.length - 1];
  while (one[first] === other[first]) first++;
  while (one[last] === other[last]) last--;
  return [first, last];
}

export class Mosaic {
  readonly #pixels: Uint32Array;
  readonly #width: number;
  readonly #height: number;
  readonly #stampsAt: (size: number) => Stamps;
  #drawn: { readonly map: RaycastMap; readonly placement: Placement; readonly stamps: Stamps } | undefined;

  constructor(pixels: Uint32Array, width: number, stampsAt: (size: number) => Stamps) {
    this.#pixels = pixels;
    this.#width = width;
    this.#height = pixels.length / width;
    this.#stampsAt = stampsAt;
  }

  /** Returns the pixels that may have changed, if any. */
  draw(map: RaycastMap, placement: Placement): Box | undefined {
    const before = this.#drawn;
    const size = Math.ceil(placement.scale);
    const stamps = before?.stamps.size === size ? before.stamps : this.#stampsAt(size);
    this.#drawn = { map, placement, stamps };
    const box = { left: this.#width, top: this.#height, right: 0, bottom: 0 };

    const inPlace = (['x', 'y', 'scale'] as const).every((key) => before?.placement[key] === placement[key]);
    if (!inPlace || before?.map.width !== map.width || before.map.height !== map.height) {
      this.#pixels.fill(0);
      for (let row = 0; row < map.height; row++) this.#drawRun(row, 0, map.width - 1, box);
      return { left: 0, top: 0, right: this.#width, bottom: this.#height };
    }

    const changes = map.rows.map((symbols, row) => {
      const old = before.map.rows[row] ?? symbols;
      return old === symbols ? [] : difference(old, symbols);
    });
    for (let row = 0; row < map.height; row++) {
      // A cell's look depends on its neighbours.
      const near = changes.slice(Math.max(0, row - 1), row + 2).flat();
      if (near.length > 0) this.#drawRun(row, Math.min(...near) - 1, Math.max(...near) + 1, box);
    }
    return box.left < box.right ? box : undefined;
  }

  /** Cells begin on whole pixels, so some are one pixel short of their stamp. Widens the box to hold them. */
  #drawRun(row: number, first: number, last: number, box: Box): void {
    if (!this.#drawn) return;
    const { map, placement, stamps } = this.#drawn;
    const { x, y, scale } = placement;
    const [pixels, width] = [this.#pixels, this.#width];
    const north = Math.round(y + row * scale);
    const [top, bottom] = [Math.max(0, north), Math.min(this.#height, Math.round(y + (row + 1) * scale))];
    if (top >= bottom) return;

    const end = Math.min(last, map.width - 1, Math.floor((width - x) / scale));
    for (let column = Math.max(first, 0, Math.floor(-x / scale)); column <= end; column++) {
      const west = Math.round(x + column * scale);
      const [left, right] = [Math.max(0, west), Math.min(width, Math.round(x + (column + 1) * scale))];
      const stamp = stamps.of(lookAt(map, row, column));
      for (let line = top; line < bottom; line++) {
        const [from, to] = [(line - north) * stamps.size - west, line * width];
        for (let at = left; at < right; at++) pixels[to + at] = stamp[from + at] ?? 0;
      }
      box.left = Math.min(box.left, left);
      box.right = Math.max(box.right, right);
    }
    box.top = Math.min(box.top, top);
    box.bottom = Math.max(box.bottom, bottom);
  }
}

// Lays a game's sketches out on a grid of characters, and remembers what lasts through a round.

import type { Area, Glyph, Sketch } from '#common/game/sketch.ts';

export interface Cell {
  readonly character: string;
  readonly seat: number | null;
}

/** A terminal's cell is about twice as tall as it is wide. */
const CELL_ASPECT = 2;
/** Columns kept free at each side, for the text of a mark at the very edge. */
const MARGIN = 3;
const BLANK: Cell = { character: ' ', seat: null };

export class Picture {
  readonly #traces = new Map<string, Glyph>();
  #marks: readonly Glyph[] = [];
  #area: Area | undefined;

  add({ marks, traces = [], area }: Sketch): void {
    for (const trace of traces) this.#traces.set(`${trace.x} ${trace.y}`, trace);
    this.#marks = marks;
    this.#area = area ?? [...traces, ...marks].reduce(widen, this.#area);
  }

  /** As large as fits, in proportion. */
  grid(columns: number, rows: number): Cell[][] {
    if (!this.#area || rows < 1 || columns <= 2 * MARGIN) return [];
    const { left, top, right, bottom } = this.#area;
    const [width, height] = [Math.max(1, right - left), Math.max(1, bottom - top)];
    const scale = Math.min((columns - 1 - 2 * MARGIN) / width, (CELL_ASPECT * (rows - 1)) / height);
    const rowOf = (y: number): number => Math.round(((y - top) * scale) / CELL_ASPECT);
    const grid = Array.from({ length: rowOf(bottom) + 1 }, () => Array<Cell>(columns).fill(BLANK));

    for (const { x, y, text, seat = null } of [...this.#traces.values(), ...this.#marks]) {
      const row = x >= left && x <= right ? grid[rowOf(y)] : undefined;
      const first = MARGIN + Math.round((x - left) * scale) - Math.floor((text.length - 1) / 2);
      for (const [index, character] of [...text].entries()) {
        if (row?.[first + index]) row[first + index] = { character, seat };
      }
    }
    return grid;
  }
}

function widen(area: Area | undefined, { x, y }: Glyph): Area {
  const { left = x, top = y, right = x, bottom = y } = area ?? {};
  return {
    left: Math.min(left, x),
    top: Math.min(top, y),
    right: Math.max(right, x),
    bottom: Math.max(bottom, y),
  };
}

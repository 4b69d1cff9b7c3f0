// The map's geometry worked out the slow way, sharing no method with the rules: every wall and door
// is a box, and a question is put to each box in turn.

import { layoutOf } from '../layout.ts';
import type { RaycastMap } from '../map.ts';
import type { Point } from '../walk.ts';

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** The cells with one of these symbols. Outside the map counts as `X`. */
export function cellsOf({ rows, width, height }: RaycastMap, symbols: string): Box[] {
  const boxes: Box[] = [];
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++)
      if (symbols.includes(rows[y]?.[x] ?? 'X')) boxes.push([x, y, x + 1, y + 1]);
  }
  return boxes;
}

/** All that stops a shot. Leaves, and the sides of closed doors, are boxes with no thickness. */
export function barriers(map: RaycastMap, doors: readonly { readonly open: number }[]): Box[] {
  const leaves = layoutOf(map).doors.flatMap(({ row, column, kind, along }, index): Box[] => {
    const { open } = doors[index];
    const place = ([a, b, c, d]: Box): Box =>
      along === 'x' ? [column + a, row + b, column + c, row + d] : [column + b, row + a, column + d, row + c];
    if (open > 0) return open === 1 ? [] : [place([0, 0.5, 1 - open, 0.5])];
    if (kind === 'secret_wall') return [place([0, 0, 1, 1])];
    return [place([0, 0.5, 1, 0.5]), place([0, 0, 0, 1]), place([1, 0, 1, 1])];
  });
  return [...cellsOf(map, 'XBW'), ...leaves];
}

/** The share of the way at which a line first enters a box. Above 1 when the way is clear. */
export function firstContact(boxes: readonly Box[], from: Point, to: Point): number {
  const span = (start: number, end: number, low: number, high: number): number[] =>
    [low, high].map((edge) => (edge - start) / (end - start)).sort((a, b) => a - b);
  const contacts = boxes.map(([left, top, right, bottom]) => {
    const [across, down] = [span(from.x, to.x, left, right), span(from.y, to.y, top, bottom)];
    const [enters, leaves] = [Math.max(across[0], down[0], 0), Math.min(across[1], down[1])];
    return enters <= leaves ? enters : Infinity;
  });
  return Math.min(...contacts);
}

/** Smaller by a margin on each side that has room for it, to allow for the rounding in events. */
export function shrunk([left, top, right, bottom]: Box, margin: number): Box {
  const [across, down] = [right > left ? margin : 0, bottom > top ? margin : 0];
  return [left + across, top + down, right - across, bottom - down];
}

export function overlap(a: Box, b: Box): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

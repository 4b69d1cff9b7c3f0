// The castle's bare surfaces: stone, panelling, flagstones and beams.

import { type Bitmap, TEXELS } from './art.ts';
import { blotch, hash } from './noise.ts';
import { type RampName, tone } from './palette.ts';
import { texture } from './pixels.ts';

/** A row of blocks: its height, then the x of each joint. */
type Course = readonly [number, ...number[]];

interface Bond {
  readonly ramp: RampName;
  readonly tone: number;
  /** How far the blocks' edges stand out, in brightness. */
  readonly relief: number;
  readonly courses: readonly Course[];
}

const RUBBLE: Bond = {
  ramp: 'stone',
  tone: 0.54,
  relief: 0.17,
  courses: [
    [13, 5, 29, 47],
    [12, 16, 37, 58],
    [14, 7, 25, 50],
    [11, 14, 40, 56],
    [14, 4, 31, 48],
  ],
};

const ASHLAR: Bond = {
  ramp: 'slate',
  tone: 0.5,
  relief: 0.17,
  courses: [
    [10, 8, 40],
    [9, 2, 24, 45],
    [9, 13, 34, 56],
    [9, 2, 24, 45],
    [9, 13, 34, 56],
    [6, 24, 45],
    [12, 8, 40],
  ],
};

const FLAGS: Bond = {
  ramp: 'flagstone',
  tone: 0.5,
  relief: 0.09,
  courses: [
    [22, 0, 26],
    [20, 12, 34, 54],
    [22, 4, 42],
  ],
};

function laid({ ramp, tone: base, relief, courses }: Bond, seed: number): Bitmap {
  const lines = courses.flatMap(([height, ...joints], row) => {
    const spans = Array.from({ length: TEXELS }, (_, x) => ({
      start: joints.findLast((joint) => joint <= x) ?? (joints.at(-1) ?? 0) - TEXELS,
      end: joints.find((joint) => joint > x) ?? (joints[0] ?? 0) + TEXELS,
    }));
    return Array.from({ length: height }, (_, above) => ({ row, spans, above, below: height - above }));
  });
  return texture((x, y) => {
    const { row = 0, spans, above = 0, below = 0 } = lines[y] ?? {};
    const { start = 0, end = 0 } = spans?.[x] ?? {};
    // Blocks that cross the edge are the same in every variant, so that any two variants tile.
    const own = start < 0 || end > TEXELS ? 0 : seed;
    const block = hash((start + TEXELS) % TEXELS, row, own);
    const left = x - start;
    const right = end - x;
    const inset = Math.min(left, right) + Math.min(above, below);
    const wear = blotch(x, y, 4, 4, own + 9);
    if (left === 0 || above === 0 || inset < 1.7 + wear * 2.2) return tone(ramp, base - relief * 1.3 - 0.12);
    const lip = wear > 0.62 ? 2 : 1;
    const edge = below <= lip || right === 1 ? -0.85 : above <= lip ? 1 : left === 1 ? 0.6 : 0;
    const mottle = blotch(x, y, 8, 4, own + row) * 0.15 + hash(x, y, own) * 0.045 - 0.1;
    const pit = hash(x >> 1, y, own + 3) < 0.014 ? -0.14 : hash(x >> 1, y - 1, own + 3) < 0.014 ? 0.1 : 0;
    return tone(
      ramp,
      base + (block - 0.5) * 0.2 + edge * relief + mottle + pit + (below - above) * relief * 0.02,
    );
  });
}

export function greyStone(seed: number): Bitmap {
  return laid(RUBBLE, seed);
}

export function blueStone(seed: number): Bitmap {
  return laid(ASHLAR, seed);
}

export function flagstones(): Bitmap {
  return laid(FLAGS, 4);
}

/** The brightness of upright boards `width` pixels wide, about 0. */
export function boards(x: number, y: number, width: number, seed: number): number {
  const board = Math.floor(x / width);
  const across = x % width;
  if (across === 0) return -0.28;
  const grain = blotch(x, (y + board * 23) % TEXELS, 1, 16, seed);
  const edge = across === 1 ? 0.09 : across === width - 1 ? -0.08 : 0;
  return (hash(board, 0, seed) - 0.5) * 0.12 + (grain - 0.5) * 0.17 + edge;
}

/** The brightness of a level beam, `down` pixels into its height, about 0. */
function beam(x: number, down: number, height: number): number {
  const edge = down === 0 ? 0.2 : down === height - 1 ? -0.18 : 0;
  return edge + (blotch(x, down, 16, 1, height) - 0.5) * 0.16;
}

/** Boards over a panelled wainscot. */
export function panelling(seed: number): Bitmap {
  return texture((x, y) => {
    if (y === 2 && x % 16 === 8) return tone('gold', 0.65);
    if (y < 6) return tone('wood', 0.38 + beam(x, y, 6));
    if (y < 41) return tone('wood', 0.55 + boards(x, y, 8, seed) - Math.max(0, 9 - y) * 0.08);
    if (y < 45) return tone('wood', 0.52 + beam(x, y - 41, 4));
    if (y >= 60) return tone('wood', 0.32 + beam(x, y - 60, 4));
    const [across, down] = [(x % 16) - 7.5, y - 52];
    const inset = Math.min(6.5 - Math.abs(across), 6 - Math.abs(down));
    const toLight = across + down < 0 ? 1 : -1;
    const moulding = inset === 1 ? -0.05 - toLight * 0.16 : inset === 3 ? toLight * 0.1 + 0.04 : 0;
    return tone('wood', 0.36 + moulding + (blotch(x, y, 1, 8, seed) - 0.5) * 0.1 - (y === 45 ? 0.2 : 0));
  });
}

/** Two beams to a cell, under dark boards. */
export function rafters(): Bitmap {
  return texture((x, y) => {
    const down = (y + 21) % 32;
    if (down < 10) return tone('wood', 0.35 + beam(x, down, 10) * 0.8);
    const shadow = Math.max(0, 4 - Math.min(down - 10, 31 - down)) * 0.045;
    return tone('flagstone', 0.26 + boards(x, y, 8, 5) * 0.55 - shadow);
  });
}

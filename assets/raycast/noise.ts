// Repeatable irregularity, so that the art is the same on every machine.

import { TEXELS } from './art.ts';

/** From 0 up to 1, for whole numbers. */
export function hash(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 57, 0x165667b1) ^ Math.imul(seed + 131, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth blotches from 0 to 1. They tile with a texture if their width and height divide its side. */
export function blotch(x: number, y: number, width: number, height: number, seed: number): number {
  const column = Math.floor(x / width);
  const row = Math.floor(y / height);
  const across = x / width - column;
  const down = y / height - row;
  const next = (column + 1) % (TEXELS / width);
  const below = (row + 1) % (TEXELS / height);
  const upper = hash(column, row, seed) * (1 - across) + hash(next, row, seed) * across;
  const lower = hash(column, below, seed) * (1 - across) + hash(next, below, seed) * across;
  return upper * (1 - down) + lower * down;
}

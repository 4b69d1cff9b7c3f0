// Paints the wall of every column. Going down one column misses the cache at each pixel, so four go
// together, as far as the tallest of them: the floor and ceiling cover what is too much.

import { TEXELS } from '#assets/raycast/art.ts';
import type { Art } from './art.ts';
import type { Screen } from './screen.ts';

const WRAP = TEXELS - 1;

export function drawWalls(screen: Screen, art: Art): void {
  const last = screen.width - 1;
  for (let x = 0; x <= last; x += 4) {
    drawFour(screen, art, x, Math.min(x + 1, last), Math.min(x + 2, last), Math.min(x + 3, last));
  }
}

function drawFour(screen: Screen, art: Art, a: number, b: number, c: number, d: number): void {
  const { width, pixels } = screen;
  const { top, bottom, strip, shade, start, step } = screen.columns;
  const { shades } = art;
  const { texels } = art.atlas;
  const first = Math.min(top[a] ?? 0, top[b] ?? 0, top[c] ?? 0, top[d] ?? 0);
  const end = Math.imul(Math.max(bottom[a] ?? 0, bottom[b] ?? 0, bottom[c] ?? 0, bottom[d] ?? 0), width);
  const stripA = (strip[a] ?? 0) | 0;
  const stripB = (strip[b] ?? 0) | 0;
  const stripC = (strip[c] ?? 0) | 0;
  const stripD = (strip[d] ?? 0) | 0;
  const shadeA = (shade[a] ?? 0) | 0;
  const shadeB = (shade[b] ?? 0) | 0;
  const shadeC = (shade[c] ?? 0) | 0;
  const shadeD = (shade[d] ?? 0) | 0;
  const stepA = (step[a] ?? 0) | 0;
  const stepB = (step[b] ?? 0) | 0;
  const stepC = (step[c] ?? 0) | 0;
  const stepD = (step[d] ?? 0) | 0;
  let downA = ((start[a] ?? 0) + Math.imul(first, stepA)) | 0;
  let downB = ((start[b] ?? 0) + Math.imul(first, stepB)) | 0;
  let downC = ((start[c] ?? 0) + Math.imul(first, stepC)) | 0;
  let downD = ((start[d] ?? 0) + Math.imul(first, stepD)) | 0;
  for (let row = Math.imul(first, width); row < end; row = (row + width) | 0) {
    pixels[(row + a) | 0] = shades[shadeA | (texels[stripA | ((downA >> 16) & WRAP)] ?? 0)] ?? 0;
    pixels[(row + b) | 0] = shades[shadeB | (texels[stripB | ((downB >> 16) & WRAP)] ?? 0)] ?? 0;
    pixels[(row + c) | 0] = shades[shadeC | (texels[stripC | ((downC >> 16) & WRAP)] ?? 0)] ?? 0;
    pixels[(row + d) | 0] = shades[shadeD | (texels[stripD | ((downD >> 16) & WRAP)] ?? 0)] ?? 0;
    downA = (downA + stepA) | 0;
    downB = (downB + stepB) | 0;
    downC = (downC + stepC) | 0;
    downD = (downD + stepD) | 0;
  }
}

// Times a busy frame of the raycaster against a loop that copies one texel to each pixel, and counts the
// bytes that a frame allocates. Exits with 1 if either misses its target.

import { cpus } from 'node:os';
import { getHeapSpaceStatistics } from 'node:v8';
import { TEXELS } from '#assets/raycast/art.ts';
import { createGallery } from '#assets/raycast/gallery.ts';
import { prepareArt } from '#web/games/raycast/render/art.ts';
import { Cast } from '#web/games/raycast/render/cast.ts';
import { drawFrame } from '#web/games/raycast/render/frame.ts';
import { drawHand } from '#web/games/raycast/render/hand.ts';
import { createScreen } from '#web/games/raycast/render/screen.ts';
import { prepareWorld } from '#web/games/raycast/render/world.ts';
import { map, view } from './busy-scene.ts';

const WIDTH = 960;
const HEIGHT = 540;
const MAX_RATIO = 2;
/** The camera sways through so many frames, so that the processor cannot learn one by heart. */
const SWAY = 32;
const WARM_UP_SWAYS = 120;
const SWAYS = 60;

const gallery = createGallery();
const world = prepareWorld(prepareArt(gallery), map);
const screen = createScreen(WIDTH, HEIGHT);
const cast = new Cast(world);
const hand = { image: gallery.held('chain_gun').firing[0], livery: 0, offsetX: 1.5, offsetY: 0.5 };
const cameras = Array.from({ length: SWAY }, (_, frame) => {
  const phase = ((frame + 0.5) / SWAY) * 2 * Math.PI;
  const eye = 0.5 + 0.02 * Math.sin(2 * phase);
  return { x: 1.6, y: 5.2 + 0.1 * Math.cos(phase), angle: 4 + 8 * Math.sin(phase), eye, flash: 0.5 };
});
const texture = new Uint32Array(TEXELS * TEXELS).map((_, index) => Math.imul(index, 0x9e3779b1));
cast.notice({ type: 'exploded', x: 7, y: 4.4 }, view, 0);

function busyFrame(frame: number): void {
  const camera = cameras[frame];
  if (!camera) throw new RangeError(`There is no frame ${frame}.`);
  const now = frame * 16;
  drawFrame(screen, world, camera, view.doors, cast.fill(view, camera, 0, 100, now), now);
  drawHand(screen, world, hand);
}

function copyTexels(pixels: Uint32Array, texels: Uint32Array, width: number, height: number): void {
  let at = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[at++] = texels[((y & 63) << 6) | (x & 63)] ?? 0;
  }
}

function baseline(): void {
  copyTexels(screen.pixels, texture, screen.width, screen.height);
}

function sway(draw: (frame: number) => void): void {
  for (let frame = 0; frame < SWAY; frame++) draw(frame);
}

/** Milliseconds of this process's CPU time to a frame, which other processes do not add to. */
function time(draw: (frame: number) => void): number {
  const before = process.cpuUsage();
  sway(draw);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / SWAY;
}

/** How much the young heap grows, the reading's own bytes included. It shrinks if it is collected. */
function growth(draw: (frame: number) => void): number {
  const used = (): number =>
    getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')?.space_used_size ?? Number.NaN;
  const before = used();
  sway(draw);
  return used() - before;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

for (let round = 0; round < WARM_UP_SWAYS; round++) sway(round % 10 === 0 ? baseline : busyFrame);
const rounds = Array.from({ length: SWAYS }, () => ({ copy: time(baseline), frame: time(busyFrame) }));
const ratio = median(rounds.map(({ copy, frame }) => frame / copy));
const bytes = median(Array.from({ length: 9 }, () => growth(busyFrame) - growth(() => {}))) / SWAY;

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}, ${WIDTH}x${HEIGHT}`);
console.log(`texel copy  ${median(rounds.map(({ copy }) => copy)).toFixed(2)} ms`);
console.log(`busy frame  ${median(rounds.map(({ frame }) => frame)).toFixed(2)} ms`);
console.log(`ratio       ${ratio.toFixed(2)} (target: at most ${MAX_RATIO})`);
console.log(`allocated   ${bytes} bytes a frame (target: 0)`);
process.exitCode = ratio <= MAX_RATIO && bytes === 0 ? 0 : 1;

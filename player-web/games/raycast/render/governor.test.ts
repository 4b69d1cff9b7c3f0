import { describe, expect, it } from 'vitest';
import { Governor } from './governor.ts';

const LAPTOP = 1366 * 768;

/** The zooms of so many frames, with repeats left out. `cost` gives the milliseconds for 100,000 pixels. */
function play(
  governor: Governor,
  frames: number,
  cost: (frame: number) => number,
  screen = LAPTOP,
): number[] {
  const zooms: number[] = [];
  for (let frame = 0; frame < frames; frame++) {
    const zoom = governor.zoomFor(screen);
    const pixels = screen / zoom ** 2;
    governor.record(pixels, (cost(frame) * pixels) / 100_000);
    if (zoom !== zooms.at(-1)) zooms.push(zoom);
  }
  return zooms;
}

describe('the governor', () => {
  it.each([
    [844 * 390, 1],
    [LAPTOP, 2],
    [3840 * 2160, 4],
  ])('gives a quick machine with %i pixels the finest picture', (screen, zoom) => {
    expect(play(new Governor(), 600, () => 0.3, screen)).toEqual([zoom]);
  });

  it('copes with a clock too coarse to time a frame', () => {
    expect(play(new Governor(), 600, () => 0)).toEqual([2]);
  });

  it('goes in one step to the picture that a slow machine can afford, and back when it recovers', () => {
    const governor = new Governor();
    expect(play(governor, 600, () => 3.2)).toEqual([2, 4]);
    expect(play(governor, 600, () => 0.3)).toEqual([4, 2]);
  });

  it('takes no notice of hiccups', () => {
    expect(play(new Governor(), 600, (frame) => (frame % 4 === 0 ? 80 : 0.3))).toEqual([2]);
  });

  it('keeps a coarse picture through the lulls of a fight', () => {
    expect(play(new Governor(), 6000, (frame) => (frame % 300 < 200 ? 3.2 : 0.3))).toEqual([2, 4]);
  });

  it('does not go to and fro when the cost wavers about the budget', () => {
    expect(play(new Governor(), 6000, (frame) => 1.95 + 0.15 * Math.sin(frame / 50))).toEqual([2, 3]);
  });

  it('stays at its coarsest on a hopeless machine', () => {
    expect(play(new Governor(), 600, () => 400)).toEqual([2, 4]);
  });
});

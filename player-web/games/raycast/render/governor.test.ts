import { describe, expect, it } from 'vitest';
import { Governor, SCALES } from './governor.ts';

/** Plays on a device that needs `fullMs` for a full-size frame. Gives the seconds at which the scale changed. */
function play(governor: Governor, seconds: number, fullMs: number, hertz = 60): number[] {
  const changes: number[] = [];
  for (let now = 0; now < seconds * 1000; ) {
    const frameMs = (Math.ceil((fullMs * governor.scale ** 2 * hertz) / 1000) * 1000) / hertz;
    now += frameMs;
    if (governor.record(frameMs)) changes.push(now / 1000);
  }
  return changes;
}

describe('the governor', () => {
  it.each([60, 144, 500])('leaves a fast device alone at %i Hz', (hertz) => {
    expect(play(new Governor(), 60, 5, hertz)).toEqual([]);
  });

  it('ignores hiccups, a hidden tab and nonsense', () => {
    const governor = new Governor();
    for (const odd of [200, 60_000, Number.NaN, -5, Number.POSITIVE_INFINITY]) {
      expect(governor.record(odd)).toBe(false);
      expect(play(governor, 3, 5)).toEqual([]);
    }
  });

  it('finds the finest scale that keeps up, within seconds', () => {
    const governor = new Governor();
    play(governor, 5, 60);
    expect(governor.scale).toBe(0.5);
  });

  it('tries a finer scale ever more rarely', () => {
    const governor = new Governor();
    const changes = play(governor, 600, 20);
    expect(changes.filter((second) => second > 30).length).toBeLessThanOrEqual(4);
    expect(governor.scale).toBe(0.8);
  });

  it('goes back up when the device recovers', () => {
    const governor = new Governor();
    play(governor, 5, 60);
    play(governor, 20, 5);
    expect(governor.scale).toBe(1);
  });

  it('stays at its coarsest on a hopeless device', () => {
    const governor = new Governor();
    expect(play(governor, 120, 400)).toHaveLength(SCALES.length - 1);
  });

  it('keeps the full size on a display that only ever shows 30 frames a second', () => {
    const governor = new Governor();
    play(governor, 10, 5, 30);
    expect(governor.scale).toBe(1);
    expect(play(governor, 120, 5, 30)).toEqual([]);
  });
});

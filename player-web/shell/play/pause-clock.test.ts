import { expect, test } from 'vitest';
import { PauseClock } from './pause-clock.ts';

test('stands still in a pause, and goes on from where it stood', () => {
  let outer = 0;
  const clock = new PauseClock(() => outer);
  const readings = [false, true, true, false, false, true, false].map((paused) => {
    outer += 100;
    clock.setPaused(paused);
    return clock.now();
  });
  expect(readings).toEqual([100, 200, 200, 200, 300, 400, 400]);
});

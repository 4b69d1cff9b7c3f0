import { expect, it } from 'vitest';
import { CameraClock } from './camera.ts';

it('runs evenly behind a target that jitters, and keeps up with it', () => {
  const camera = new CameraClock(60);
  for (let frame = 1; frame <= 600; frame++) {
    const before = camera.tick;
    camera.follow(frame + (frame % 3) - 1, 1 / 60);
    expect(Math.abs(camera.tick - before - 1)).toBeLessThan(0.1);
  }
  expect(camera.tick).toBeCloseTo(600, 0);
});

it('waits for a target that has stopped, and jumps to one that is far away', () => {
  const camera = new CameraClock(60);
  for (let frame = 0; frame < 100; frame++) camera.follow(10, 1 / 60);
  expect(camera.tick).toBeLessThanOrEqual(13);
  camera.follow(900, 1 / 60);
  expect(camera.tick).toBe(900);
});

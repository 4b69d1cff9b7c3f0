import { afterEach, expect, it, vi } from 'vitest';
import { Scheduler } from './scheduler.ts';

afterEach(() => void vi.restoreAllMocks());

it('runs each task at its own rate, in order of time, until it is stopped', () => {
  const clock = new Scheduler();
  const runs: string[] = [];
  const stop = clock.every(10, (now) => runs.push(`fast ${now}`));
  clock.every(4, (now) => runs.push(`slow ${now}`));
  clock.advance(310);
  stop();
  clock.advance(200);
  expect(runs).toEqual(['fast 100', 'fast 200', 'slow 250', 'fast 300', 'slow 500']);
});

it('skips most of a stall', async () => {
  const wall = vi.spyOn(performance, 'now').mockReturnValue(0);
  const clock = new Scheduler();
  let ticks = 0;
  clock.every(20, () => ticks++);
  const stop = clock.run();
  wall.mockReturnValue(90_000);
  await expect.poll(() => ticks).toBeGreaterThan(0);
  stop();
  expect([ticks, clock.now]).toEqual([5, 250]);
});

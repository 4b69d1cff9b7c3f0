import { afterEach, expect, it, vi } from 'vitest';
import { Scheduler } from './scheduler.ts';

afterEach(() => void vi.restoreAllMocks().useRealTimers());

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
  expect([ticks, clock.now, clock.realTime, clock.skipped]).toEqual([5, 1000, 90_000, 89_750]);
});

it('goes on past a task that throws, and reports it once a minute', () => {
  const errors: unknown[] = [];
  const clock = new Scheduler((error) => errors.push(error));
  let ticks = 0;
  clock.every(10, (now) => {
    throw new Error(`at ${now}`);
  });
  clock.every(10, () => ticks++);
  clock.advance(90_000);
  expect(ticks).toBe(900);
  expect(errors).toEqual([new Error('at 100'), new Error('at 60100')]);
});

it('leaves a task that was started in a beat for the next, and skips one that was stopped', () => {
  const clock = new Scheduler();
  const runs: number[] = [];
  function relay(): void {
    const stop = clock.every(10, (now) => {
      if (runs.push(now) < 100) relay();
      stop();
      stopOther();
    });
  }
  relay();
  const stopOther = clock.every(10, () => runs.push(-1));
  clock.advance(300);
  expect(runs).toEqual([100, 200, 300]);
});

/** A running clock with one task, 20 times a second, in a time that passes only as the test says. */
function loaded(cost: (tick: number) => number, held?: () => boolean) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: 0 });
  const seen = { ticks: 0, worked: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + seen.worked);
  const clock = new Scheduler();
  clock.every(20, () => {
    seen.worked += cost(seen.ticks++);
  });
  return { clock, seen, stop: clock.run(held) };
}

it('under lasting overload, lets go after every tick, and owes nothing much once it is over', () => {
  const { clock, seen } = loaded((tick) => (tick < 100 ? 200 : 0));
  while (seen.ticks < 100) {
    const before = seen.ticks;
    vi.advanceTimersToNextTimer();
    expect(seen.ticks - before).toBeLessThanOrEqual(1);
  }
  expect(Date.now(), 'the time left to sockets').toBeGreaterThanOrEqual((99 * 200) / 8);
  expect(performance.now() - clock.now, 'so that holds still run out').toBeLessThan(500);
  vi.advanceTimersByTime(1000);
  expect(seen.ticks - 100).toBeGreaterThan(20);
  expect(seen.ticks - 100).toBeLessThanOrEqual(25);
});

it('loses no time to a tick that is slow now and then', () => {
  const { clock } = loaded((tick) => (tick % 20 === 5 ? 120 : 1));
  while (clock.now < 10_000) vi.advanceTimersToNextTimer();
  expect(performance.now() - clock.now).toBeLessThan(5);
});

it('stands still while it is held, and owes no tick afterwards', () => {
  const { clock, seen } = loaded(
    () => 0,
    () => Date.now() > 1000 && Date.now() <= 91_000,
  );
  vi.advanceTimersByTime(92_000);
  expect([clock.now, clock.realTime, seen.ticks]).toEqual([2000, 92_000, 40]);
});

it('can be stopped by one of its own tasks', () => {
  const { clock, stop } = loaded(() => 0);
  clock.every(20, stop);
  vi.advanceTimersByTime(1000);
  expect([clock.now, vi.getTimerCount()]).toEqual([50, 0]);
});

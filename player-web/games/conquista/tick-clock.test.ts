import { expect, test } from 'vitest';
import { TickClock } from './tick-clock.ts';

const TICK_MS = 1000 / 30;

/** One that has heard 30 ticks, each on time. */
function runningClock(): TickClock {
  const clock = new TickClock();
  for (let tick = 0; tick <= 30; tick++) clock.heard(tick, tick * TICK_MS);
  return clock;
}

test('time passes between ticks, and stops soon after they do', () => {
  expect(runningClock().read(30.5 * TICK_MS)).toBeCloseTo(30.5);
  expect(runningClock().read(100 * TICK_MS)).toBe(33);
});

test('a tick that is held up does not set the clock back', () => {
  const clock = runningClock();
  clock.heard(31, 32.5 * TICK_MS);
  expect(clock.read(32.5 * TICK_MS)).toBeCloseTo(32.5, 1);
});

test('it stands through a countdown, even at an earlier tick, and the next is not late', () => {
  const clock = runningClock();
  clock.hold(10);
  expect(clock.read(4000)).toBe(10);
  expect(clock.heard(11, 5000)).toBe(true);
  expect(clock.read(5000 + TICK_MS / 2)).toBeCloseTo(11.5);
});

test('of a backlog that comes all at once, only the end is fresh', () => {
  const clock = runningClock();
  const ticks = Array.from({ length: 300 }, (_, index) => 31 + index);
  const fresh = ticks.filter((tick) => clock.heard(tick, 330 * TICK_MS));
  expect(fresh[0]).toBeGreaterThan(310);
  expect(fresh.at(-1)).toBe(330);
});

test('it falls in with a room that paused and carried on', () => {
  const clock = runningClock();
  const heard = Array.from({ length: 60 }, (_, index) => clock.heard(31 + index, 5000 + index * TICK_MS));
  expect([heard[0], heard.at(-1)]).toEqual([false, true]);
  expect(clock.read(5000 + 59.5 * TICK_MS)).toBeCloseTo(90.5);
});

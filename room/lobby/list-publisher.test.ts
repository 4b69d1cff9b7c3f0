import { describe, expect, test } from 'vitest';
import { Scheduler } from '../scheduler.ts';
import { publishList } from './list-publisher.ts';

/** What is published in three seconds of a clock that the test moves. */
function posts(read) {
  const clock = new Scheduler();
  const seen = [];
  const bus = {
    publish: (_topic, text) => seen.push({ at: clock.now, list: JSON.parse(text) }),
    subscribe: () => () => {},
    mayHaveListeners: () => true,
  };
  publishList(bus, clock, 'list', () => read(clock.now));
  clock.advance(3000);
  return seen;
}

const gaps = (seen) => [...new Set(seen.slice(1).map(({ at }, index) => at - seen[index].at))];

describe('a bulletin', () => {
  test.each([10, 50_000])('of %i characters is repeated every second while nothing changes', (length) => {
    expect(gaps(posts(() => ['x'.repeat(length)]))).toEqual([1000]);
  });

  test.each([
    [10, 100],
    [2500, 300],
    [50_000, 1000],
  ])('of %i characters that keeps changing goes out every %i ms, as it then stands', (length, gap) => {
    const seen = posts((now) => [now, 'x'.repeat(length)]);
    expect(gaps(seen)).toEqual([gap]);
    for (const { at, list } of seen) expect(list[0]).toBe(at);
  });
});

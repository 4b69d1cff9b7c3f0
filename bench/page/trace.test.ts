import { expect, test } from 'vitest';
import { framesOf, type TraceEvent } from './trace.ts';

/** In milliseconds of CPU, on a thread that gets half of the clock's time. */
function event(name: string, at: number, lasts: number, tid = 1): TraceEvent {
  return { name, pid: 1, tid, ts: 2000 * at, tts: 1000 * at, tdur: 1000 * lasts };
}

function mark(at: number): TraceEvent {
  return { ...event('TimeStamp', at, 0), args: { data: { message: 'frame 683x384' } } };
}

test("a frame's script counts nested calls once, and neither drawing nor other threads", () => {
  const events = [
    mark(0),
    mark(20),
    event('FireAnimationFrame', 1, 5),
    event('FunctionCall', 2, 3),
    event('Paint', 7, 6),
    event('RunMicrotasks', 14, 2),
    event('FunctionCall', 17, 2, 2),
  ];
  expect(framesOf(events)).toEqual([{ picture: '683x384', script: 7, thread: 20, elapsed: 40 }]);
});

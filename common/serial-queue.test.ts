import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { SerialQueue } from './serial-queue.ts';

it('lets no job overtake one that waits, and goes on past one that throws', async () => {
  const done: unknown[] = [];
  const turns = new SerialQueue();
  const jobs = [
    turns.run(async () => done.push(await setImmediate('slow'))),
    turns.run(() => Promise.reject('broken')).catch((error) => void done.push(error)),
    turns.run(() => done.push('quick')),
  ];
  expect(turns.idle).toBe(false);
  expect(await Promise.all(jobs)).toEqual([1, undefined, 3]);
  expect([done, turns.idle]).toEqual([['slow', 'broken', 'quick'], true]);
});

// Loaded ahead of each server, which is otherwise untouched. It sleeps until it is asked.

import { Session } from 'node:inspector/promises';
import { isMainThread } from 'node:worker_threads';
import { answer } from './orders.ts';

export interface Usage {
  /** Microseconds, of every thread. */
  readonly user: number;
  readonly system: number;
  /** Milliseconds. */
  readonly at: number;
}

const SAMPLE_EVERY_US = 250;

if (isMainThread) {
  const session = new Session();
  answer({
    usage: (): Usage => ({ ...process.cpuUsage(), at: performance.now() }),
    async startProfile(): Promise<void> {
      session.connect();
      await session.post('Profiler.enable');
      await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_EVERY_US });
      await session.post('Profiler.start');
    },
    stopProfile: async () => (await session.post('Profiler.stop')).profile,
  });
}

// What the load guard measures with.

import { getHeapStatistics } from 'node:v8';

export interface Meter {
  /** Milliseconds, from any origin. */
  time(): number;
  /** The share of the heap that is in use, from 0 to 1, or that would be with so many more bytes. */
  heapShare(moreBytes?: number): number;
}

export function processMeter(): Meter {
  // V8's own figure adds the young generation, up to 192 MB that nothing lasting can use.
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const megabytes = Number([...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1]);
  const limit = megabytes * 2 ** 20 || getHeapStatistics().heap_size_limit;
  return {
    time: () => performance.now(),
    heapShare: (moreBytes = 0) => (getHeapStatistics().used_heap_size + moreBytes) / limit,
  };
}

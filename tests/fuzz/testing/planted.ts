// A target with a fault planted in it, which its URL's query names, to show that the harness can fail.

import { nextSeed } from '#common/game/random.ts';
import type { Target } from '../target.ts';

const hoard: unknown[] = [];
const FAULTS: Record<string, () => unknown> = {
  throw: () => JSON.parse('{'),
  spin() {
    for (;;);
  },
  wait: () => new Promise(() => undefined),
  heap() {
    for (;;) hoard.push(new Array(10_000).fill(0.5));
  },
  buffers() {
    for (;;) hoard.push(Buffer.alloc(2 ** 20, 1));
  },
  untouched: () => hoard.push(new ArrayBuffer(2 ** 29)),
};

export const target: Target = function* (random) {
  for (;;) {
    const drawn = nextSeed(random);
    const run = async () => {
      if (drawn % 2000 === 0) await FAULTS[new URL(import.meta.url).search.slice(1)]();
      return 'accepted: sound' as const;
    };
    yield { bytes: Buffer.from(`case ${drawn}`), run };
  }
};

// Where the time of Sala's main thread goes. A system call counts towards the function that made it.

import { mkdirSync, writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename, dirname } from 'node:path';
import { formatTable } from './figures.ts';

const SHOWN = 30;

export function saveProfile(profile: Profiler.Profile, file: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(profile));
}

/** By self time, as shares of the samples in which the thread was not idle. */
export function formatProfile({ nodes }: Profiler.Profile): string {
  const hits = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of nodes) {
    const { functionName, url, lineNumber } = callFrame;
    if (functionName === '(idle)') continue;
    const name = `${functionName || '(anonymous)'}\t${url && `${basename(url)}:${lineNumber + 1}`}`;
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
  }
  const total = [...hits.values()].reduce((sum, count) => sum + count, 0);
  const top = [...hits].sort(([, a], [, b]) => b - a).slice(0, SHOWN);
  return formatTable(
    top.map(([name, count]) => [`${((100 * count) / total).toFixed(1)}%`, ...name.split('\t')]),
  );
}

// What the runner prints.

import { printable } from '#common/protocol/printable.ts';
import type { Failure, Tally } from './fuzzer.ts';

export function count(tally: Tally, kind: 'accepted' | 'refused'): number {
  return Object.entries(tally).reduce((sum, [verdict, n = 0]) => sum + (verdict.startsWith(kind) ? n : 0), 0);
}

export function describeTally(name: string, tally: Tally, processorMs: number): string {
  const totals = `${count(tally, 'accepted')} accepted, ${count(tally, 'refused')} refused`;
  const rows = Object.entries(tally).sort(([, a = 0], [, b = 0]) => b - a);
  return [
    `${name}: ${totals}, ${(processorMs / 1000).toFixed(1)} s of processor time`,
    ...rows.map(([verdict, cases]) => `${String(cases).padStart(9)}  ${printable(verdict)}`),
  ].join('\n');
}

export function describeFailure(name: string, seed: number, { cause, index, bytes }: Failure): string {
  const lines = cause.split('\n').map(printable);
  if (index < 0) return [`${name} did not load:`, ...lines].join('\n');
  return [
    `${name} failed at case ${index}:`,
    ...lines,
    `As text: ${printable(bytes.toString())}`,
    `In hex: ${bytes.toString('hex')}`,
    `To repeat it: npm run fuzz -- ${name} --seed ${seed} --from ${index} --cases 1`,
  ].join('\n');
}

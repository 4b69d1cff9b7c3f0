// The tables that a run prints.

import { formatSpread, formatTable, spread } from './figures.ts';
import type { Trials } from './scenarios.ts';
import type { Verdict } from './targets.ts';
import type { Trial } from './trial.ts';

const ROWS: readonly (readonly [name: string, read: (trial: Trial) => number, digits: number])[] = [
  ['CPU, µs a player-second', ({ cpu }) => cpu, 0],
  ['  of which in the kernel', ({ systemCpu }) => systemCpu, 0],
  ['Bytes down a player-second', ({ bytes }) => bytes, 0],
  ['Input to update, median ms', ({ p50 }) => p50, 1],
  ['Input to update, p99 ms', ({ p99 }) => p99, 1],
  ['Inputs a second', ({ inputs }) => inputs, 1],
  ['Updates a second', ({ updates }) => updates, 1],
  ['Players moving, %', ({ moving }) => 100 * moving, 0],
  ['Shots a player-second', ({ shots }) => shots, 2],
  ['Opponents sent, %', ({ sent }) => 100 * sent, 0],
  ['Effects a player-second', ({ effects }) => effects, 1],
  ['Load busy, %', ({ busy }) => 100 * busy, 0],
];

/** Of the valid trials only. */
export function formatTrials(trials: Trials): string {
  const columns = Object.values(trials).map((all) => {
    const valid = all.filter(({ faults }) => faults.length === 0);
    const cells = ROWS.map(([, read, digits]) =>
      valid.length > 0 ? formatSpread(spread(valid.map(read)), digits) : '-',
    );
    return [...cells, `${valid.length} of ${all.length}`];
  });
  const names = [...ROWS.map(([name]) => name), 'Valid trials'];
  const rows = names.map((name, row) => [name, ...columns.map((cells) => cells[row] ?? '')]);
  return formatTable([['', ...Object.keys(trials)], ...rows]);
}

export function formatVerdicts(verdicts: readonly Verdict[]): string {
  return formatTable(
    verdicts.map(({ what, value, target, result }) => [
      what,
      value ? formatSpread(value, 2) : '-',
      target,
      result,
    ]),
  );
}

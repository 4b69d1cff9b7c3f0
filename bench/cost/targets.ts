// The targets, and how trials are judged against them.

import { type Spread, spread } from './figures.ts';
import type { Trials } from './scenarios.ts';

export interface Verdict {
  /** Its name in the JSON line. */
  readonly key: string;
  readonly what: string;
  readonly target: string;
  /** Absent when too few rounds were valid. */
  readonly value: Spread | undefined;
  readonly result: 'met' | 'missed' | 'invalid' | 'no target';
}

interface Ratio {
  readonly key: string;
  readonly what: string;
  readonly figure: 'cpu' | 'bytes' | 'p99';
  readonly of: readonly [label: string, against: string];
  readonly limit?: readonly ['at most' | 'under', number];
  /** What no round may be over. */
  readonly worst?: number;
}

const RIVALS = ['Sala', 'Colyseus'] as const;

const RATIOS: readonly Ratio[] = [
  {
    key: 'cpuRatio',
    what: 'CPU, against Colyseus',
    figure: 'cpu',
    of: RIVALS,
    limit: ['at most', 0.7],
    worst: 0.85,
  },
  {
    key: 'bytesRatio',
    what: 'Bytes, against Colyseus',
    figure: 'bytes',
    of: RIVALS,
    limit: ['at most', 0.4],
  },
  {
    key: 'filteredCpuRatio',
    what: 'CPU, against its StateView',
    figure: 'cpu',
    of: ['Sala', 'StateView'],
    limit: ['at most', 0.6],
  },
  {
    key: 'filteredBytesRatio',
    what: 'Bytes, against its StateView',
    figure: 'bytes',
    of: ['Sala', 'StateView'],
  },
  { key: 'latencyRatio', what: 'p99, against Colyseus', figure: 'p99', of: RIVALS, limit: ['at most', 1] },
  {
    key: 'floorRatio',
    what: 'CPU, against plain ws',
    figure: 'cpu',
    of: ['Sala', 'ws'],
    limit: ['at most', 1.2],
  },
  {
    key: 'scaleRatio',
    what: 'CPU at 40 matches, against 4',
    figure: 'cpu',
    of: ['40 matches', '4 matches'],
    limit: ['at most', 1.2],
  },
  {
    key: 'watchersRatio',
    what: 'p99 with 500 watchers, against none',
    figure: 'p99',
    of: ['500 watchers', 'unwatched'],
    limit: ['under', 1.2],
  },
];

function judge(value: Spread | undefined, { limit, worst = Infinity }: Ratio): Verdict['result'] {
  if (!value) return 'invalid';
  if (!limit) return 'no target';
  if (value.max > worst) return 'missed';
  const [kind, bound] = limit;
  return value.median < bound || (kind === 'at most' && value.median === bound) ? 'met' : 'missed';
}

/** A ratio is taken within each round in which both trials were valid, and needs most rounds to be so. */
export function judgeRatios(trials: Trials): Verdict[] {
  return RATIOS.flatMap((ratio) => {
    const { key, what, figure, of, limit, worst } = ratio;
    const [ours, theirs] = of.map((label) => trials[label]);
    if (!ours || !theirs) return [];
    const ratios = ours.flatMap((one, round) => {
      const other = theirs[round];
      return other?.faults.length === 0 && one.faults.length === 0 ? [one[figure] / other[figure]] : [];
    });
    const value = ratios.length > ours.length / 2 ? spread(ratios) : undefined;
    return [
      {
        key,
        what,
        target: `${limit?.join(' ') ?? ''}${worst ? `, none over ${worst}` : ''}`,
        value,
        result: judge(value, ratio),
      },
    ];
  });
}

/** Nothing, if no trial had watchers. */
export function judgeArrivals(trials: Trials): Verdict[] {
  const lost = Object.values(trials).flatMap((all) => all.flatMap((trial) => trial.lost ?? []));
  if (lost.length === 0) return [];
  const value = spread(lost);
  const what = 'Seconds of ticks lost as 500 watchers arrive';
  return [{ key: 'lostSeconds', what, target: 'none', value, result: value.max === 0 ? 'met' : 'missed' }];
}

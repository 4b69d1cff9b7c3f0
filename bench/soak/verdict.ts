// Judges a soak: each check with what was measured and what was wanted, and the figures that are only reported.

import { games } from '#common/games/index.ts';
import type { Usage } from './probe.ts';
import { WINDOW_SECONDS } from './rate-gauge.ts';
import type { Kind } from './scene.ts';
import { megabytes, type Soak, type Spell } from './soak.ts';

/** Shares of the updates that were due. A window of a feed has only 50, so one is 2%. */
const LEAST_RATE = { median: 0.98, worstPercentile: 0.9 };
const HEAP_TOLERANCE = 0.1;
/** Under load, people and matches build up until the first holds run out. */
const SETTLED_MINUTE = 2;

export interface Check {
  readonly what: string;
  readonly measured: string;
  readonly wanted: string;
  readonly ok: boolean;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function checks({ baseline, warmUp, soak, errors }: Soak): Check[] {
  const counted = (what: string, wanted: 'some' | 'none'): Check => {
    const count = soak.tally.counts[what] ?? 0;
    return { what, measured: `${count}`, wanted, ok: count > 0 === (wanted === 'some') };
  };
  const [warm, last] = [warmUp.rested.heap, soak.rested.heap];
  return [
    ...rateChecks('page', soak),
    ...rateChecks('program', soak),
    counted('honest connections lost', 'none'),
    counted('honest refusals: rate_limited', 'none'),
    counted('frames that acknowledge an input', 'some'),
    ...games.map(({ id }) => counted(`rounds finished: ${id}`, 'some')),
    counted('flooder refusals: rate_limited', 'some'),
    counted('stalled reader: dropped', 'some'),
    { what: 'errors logged', measured: `${errors.length}`, wanted: 'none', ok: errors.length === 0 },
    ...(['matches', 'people', 'timers', 'sockets'] as const).map((what) => ({
      what: `${what} at rest`,
      measured: `${soak.rested[what]}`,
      wanted: `${baseline[what]}, as at the start`,
      ok: soak.rested[what] === baseline[what],
    })),
    {
      what: 'heap at rest',
      measured: `${megabytes(last)} (${last < warm ? '' : '+'}${percent(last / warm - 1)})`,
      wanted: `within ${percent(HEAP_TOLERANCE)} of ${megabytes(warm)}, at rest after warm-up`,
      ok: Math.abs(last / warm - 1) <= HEAP_TOLERANCE,
    },
  ];
}

function rateChecks(kind: Kind, { tally }: Spell): Check[] {
  const windows = tally.windows[kind].toSorted((a, b) => a - b);
  const check = (name: string, rank: number, least: number): Check => {
    const share = windows[Math.floor(rank * windows.length)] ?? 0;
    return {
      what: `${kind}s' update rate, ${name}`,
      measured: percent(share),
      wanted: `${percent(least)} or more, over ${windows.length} windows of ${WINDOW_SECONDS} s`,
      ok: share >= least,
    };
  };
  return [
    check('median', 0.5, LEAST_RATE.median),
    check('worst percentile', 0.01, LEAST_RATE.worstPercentile),
  ];
}

export function figures({ warmUp, soak }: Soak): Record<string, string | number> {
  const { readings, rested, tally } = soak;
  const peak = (size: (reading: Usage) => number): string => megabytes(Math.max(...readings.map(size)));
  const settled = readings.filter(({ minute }) => minute >= SETTLED_MINUTE);
  const last = readings.at(-1);
  const worst = Object.values(tally.windows)
    .flat()
    .sort((a, b) => a - b)[0];
  return {
    'heap under load, peak': peak(({ heap }) => heap.most),
    [`heap under load, trend from minute ${SETTLED_MINUTE}`]:
      settled.length < 2 ? 'too short to tell' : `${(heapSlope(settled) / 1024).toFixed(0)} KB a minute`,
    'RSS under load, peak': peak(({ rss }) => rss),
    'RSS at rest, after warm-up and last': `${megabytes(warmUp.rested.rss)}, ${megabytes(rested.rss)}`,
    'buffers at rest, likewise': `${megabytes(warmUp.rested.external)}, ${megabytes(rested.external)}`,
    "server's share of a core": percent(
      last ? (last.cpuSeconds - warmUp.rested.cpuSeconds) / (60 * last.minute) : 0,
    ),
    'worst window of all': percent(worst ?? 0),
    "longest stall of the clients' process": `${soak.driverStallMs.toFixed(0)} ms`,
    ...Object.fromEntries(Object.entries(tally.counts).sort(([a], [b]) => a.localeCompare(b))),
  };
}

/** By least squares, in bytes a minute. */
function heapSlope(readings: Spell['readings']): number {
  const middle = readings.reduce((sum, { minute }) => sum + minute, 0) / readings.length;
  const moment = readings.reduce((sum, { minute, heap }) => sum + (minute - middle) * heap.least, 0);
  return moment / readings.reduce((sum, { minute }) => sum + (minute - middle) ** 2, 0);
}

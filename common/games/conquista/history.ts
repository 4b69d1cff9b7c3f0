// Everyone's population over a round, for the result's chart. However long the round, it stays small.

const FIRST_INTERVAL_TICKS = 15;
const MAX_SAMPLES = 200;
export const CHART_POINTS = 100;

export interface History {
  /** Ticks between samples. It doubles whenever they are thinned. */
  interval: number;
  /** From tick 0. A sample has a number for each player. */
  samples: (readonly number[])[];
}

export function createHistory(first: readonly number[]): History {
  return { interval: FIRST_INTERVAL_TICKS, samples: [first] };
}

export function record(history: History, tick: number, measure: () => readonly number[]): void {
  if (tick % history.interval !== 0) return;
  history.samples.push(measure());
  if (history.samples.length <= MAX_SAMPLES) return;
  history.samples = history.samples.filter((_, index) => index % 2 === 0);
  history.interval *= 2;
}

/** One player's line, at even steps from tick 0 to the last, which seldom falls on a sample. */
export function chart(history: History, player: number, lastTick: number, last: number): number[] {
  const { interval, samples } = history;
  return Array.from({ length: CHART_POINTS }, (_, point): number => {
    const tick = (lastTick * point) / (CHART_POINTS - 1);
    if (tick === lastTick) return last;
    const index = Math.floor(tick / interval);
    const before = samples[index]?.[player] ?? last;
    const after = samples[index + 1]?.[player] ?? last;
    const span = Math.min(interval, lastTick - index * interval);
    return Math.round(before + ((after - before) * (tick - index * interval)) / span);
  });
}

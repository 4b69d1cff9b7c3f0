// One server's /metrics. Only the two timings are recorded as they happen, once a beat and not once a match.

import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Game } from '#common/game/contract.ts';
import type { RoomFigures } from '../../room.ts';
import { PROCESS_SERIES, roomSeries, type Series } from './series.ts';

/** In seconds. 0.016 and 0.033 are all the time that a tick has at 60 and at 30 a second. */
const BUCKETS = [0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.066, 0.125, 0.25, 0.5, 1];
/** No multiple of a tick, so that the samples fall on every part of one. */
const DELAY_SAMPLE_MS = 47;

export const METRICS_TYPE = Registry.PROMETHEUS_CONTENT_TYPE;

export class Metrics {
  readonly #registry = new Registry();
  readonly #ticks = new Map<number, Histogram.Internal<'rate'>>();
  readonly #updates: ((figures: RoomFigures) => void)[];
  readonly #sampler: NodeJS.Timeout;

  constructor(games: readonly Game[], brokerSeries: readonly Series[] = []) {
    const common = { buckets: BUCKETS, registers: [this.#registry] };
    const ticks = new Histogram({
      ...common,
      name: 'sala_tick_duration_seconds',
      help: 'Time to step, record and publish one tick of all the matches that share a tick rate.',
      labelNames: ['rate'],
    });
    for (const rate of new Set(games.map(({ tickRate }) => tickRate))) {
      ticks.zero({ rate });
      this.#ticks.set(rate, ticks.labels({ rate }));
    }
    const help = 'How late a timer fires, sampled about 20 times a second.';
    this.#sampler = sampleDelay(new Histogram({ ...common, name: 'sala_event_loop_delay_seconds', help }));
    this.#updates = [...roomSeries(games), ...brokerSeries, ...PROCESS_SERIES].map((series) =>
      register(this.#registry, series),
    );
  }

  /** A beat at no game's rate is the room's upkeep, and is left out. */
  noteBeat(rate: number, ms: number): void {
    this.#ticks.get(rate)?.observe(ms / 1000);
  }

  text(figures: RoomFigures): Promise<string> {
    for (const update of this.#updates) update(figures);
    return this.#registry.metrics();
  }

  close(): void {
    clearInterval(this.#sampler);
  }
}

/** Node's own monitor gives percentiles since its last reset, which two scrapers would spoil for each other. */
function sampleDelay(delays: Histogram): NodeJS.Timeout {
  let last = performance.now();
  return setInterval(() => {
    const now = performance.now();
    delays.observe(Math.max(0, now - last - DELAY_SAMPLE_MS) / 1000);
    last = now;
  }, DELAY_SAMPLE_MS).unref();
}

/** Gives the way to bring it up to date. */
function register(registry: Registry, { read, ...about }: Series): (figures: RoomFigures) => void {
  const options = { ...about, registers: [registry] };
  const metric = about.name.endsWith('_total') ? new Counter(options) : new Gauge(options);
  return (figures) => {
    // A counter cannot be set.
    metric.reset();
    for (const [labels, value] of read(figures)) metric.inc(labels, value);
  };
}

// One step of the ramp: a few seconds of play, as the players saw them and as the server did.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Crowd, CrowdSetup } from './crowd.ts';

/** Shares are from 0 to 1, and CPU is in cores. */
export interface Step {
  readonly matches: number;
  readonly players: number;
  /** Those in a round, on average. The rest were between two. */
  readonly playing: number;
  /** The share of the frames due in play that arrived. */
  readonly frames: number;
  /** From a ping to its answer: the 99th percentile. */
  readonly delayMs: number;
  /** `ticks` is the share of those due that it ran, and `busy` that of the time in which its main thread worked. */
  readonly server: { readonly ticks: number; readonly busy: number; readonly cpu: number };
  /** The same for this process, whose ticks are the players' moves. */
  readonly generator: Step['server'];
  /** The server's, in each second, for each of `playing`. */
  readonly perPlayer: { readonly cpuMs: number; readonly bytesDown: number; readonly bytesUp: number };
}

export async function measure(
  crowd: Crowd,
  setup: CrowdSetup,
  ms: number,
  signal: AbortSignal,
): Promise<Step> {
  const { target, seats, game } = setup;
  const before = await target.scrape();
  const began = { at: performance.now(), loop: performance.eventLoopUtilization(), cpu: process.cpuUsage() };
  crowd.take();
  await sleep(ms, undefined, { signal });
  const after = await target.scrape();
  const { playedMs, frames, moves, delayMs } = crowd.take();
  const seconds = (performance.now() - began.at) / 1000;
  const { user, system } = process.cpuUsage(began.cpu);

  const rate = (series: string): number => ((after.get(series) ?? 0) - (before.get(series) ?? 0)) / seconds;
  const playing = playedMs / 1000 / seconds;
  const each = (amount: number): number => (playing > 0 ? amount / playing : 0);
  const cpu = rate('process_cpu_seconds_total');
  return {
    matches: crowd.matches,
    players: crowd.matches * seats,
    playing: Math.min(Math.round(playing), crowd.matches * seats),
    frames: share(each(frames / seconds) / game.tickRate),
    delayMs: rounded(delayMs),
    server: {
      ticks: share(rate(`sala_tick_duration_seconds_count{rate="${game.tickRate}"}`) / game.tickRate),
      busy: share(rate('sala_event_loop_busy_seconds_total')),
      cpu: rounded(cpu),
    },
    generator: {
      ticks: share(moves / seconds / game.tickRate),
      busy: share(performance.eventLoopUtilization(began.loop).utilization),
      cpu: rounded((user + system) / 1e6 / seconds),
    },
    perPlayer: {
      cpuMs: rounded(each(1000 * cpu)),
      bytesDown: Math.round(each(rate('sala_sent_bytes_total'))),
      bytesUp: Math.round(each(rate('sala_received_bytes_total'))),
    },
  };
}

function rounded(value: number): number {
  return Math.round(1000 * value) / 1000;
}

/** A window may catch one tick more than its length holds. */
function share(value: number): number {
  return Math.min(1, rounded(value));
}

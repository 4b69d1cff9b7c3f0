// One measurement: a fresh server, its load, a warm-up, and a window.

import type { Profiler } from 'node:inspector';
import { setTimeout as sleep } from 'node:timers/promises';
import { raycast } from '#common/games/raycast/game.ts';
import type { LoadReport, Plan } from './load.ts';
import type { Usage } from './probe.ts';
import { audienceFaults, playerFaults } from './validity.ts';
import { SEATS } from './work.ts';
import type { Contender, Workspace } from './workspace.ts';

export interface Setup extends Pick<Plan, 'matches' | 'sample' | 'sweep'> {
  readonly label: string;
  readonly contender: Contender;
  readonly watchers?: number;
  /** Further matches, during the warm-up only. A few alone would leave the server's code unoptimised. */
  readonly warmers?: number;
}

export interface Timing {
  /** Seconds. */
  readonly warmUp: number;
  readonly window: number;
}

export interface Trial extends LoadReport {
  /** Microseconds of the server's CPU for one player and one second, and the kernel's part of them. */
  readonly cpu: number;
  readonly systemCpu: number;
  /** Seconds' worth of ticks that Sala dropped while the watchers arrived. */
  readonly lost?: number;
}

const WATCHERS_SAMPLED = 5;
/** For the server to store the warmers' matches. */
const CLEARING_MS = 2000;
const LEAVE_WITHIN_MS = 10_000;

async function metricsOf(port: number): Promise<string> {
  return (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
}

async function skippedSeconds(port: number): Promise<number> {
  return Number(/^sala_skipped_seconds_total (.+)$/m.exec(await metricsOf(port))?.[1]);
}

/** A seat whose `leave` was lost would be held, and its match would go on costing CPU. */
async function untilSeated(port: number, players: number): Promise<void> {
  for (const deadline = performance.now() + LEAVE_WITHIN_MS; performance.now() < deadline; await sleep(100)) {
    if ((await metricsOf(port)).includes(`sala_players_seated{game="${raycast.id}"} ${players}\n`)) return;
  }
  throw new Error('The matches of the warm-up did not end.');
}

export async function runTrial(
  workspace: Workspace,
  { contender, matches, sample, sweep, watchers, warmers }: Setup,
  { warmUp, window }: Timing,
  profiled?: (profile: Profiler.Profile) => void,
): Promise<Trial> {
  const server = workspace.server(contender);
  const players = workspace.load(`${contender}-players`);
  // Apart from the players and behind them, so that the load's own queueing is not taken for the server's.
  const audience = watchers ? workspace.load('sala-watchers') : undefined;
  const crowd = warmers ? workspace.load(`${contender}-players`) : undefined;
  try {
    const port = await server.port();
    const [[match = '']] = await Promise.all([
      players.ask<string[]>('seat', { port, matches, sample, sweep } satisfies Plan),
      crowd?.ask('seat', { port, matches: warmers ?? 0, sample: 0 } satisfies Plan),
    ]);
    const lostBefore = audience && (await skippedSeconds(port));
    const watch = { match, pages: watchers ?? 0 };
    await Promise.all([
      audience?.ask('seat', { port, matches: 1, sample: WATCHERS_SAMPLED, watch } satisfies Plan),
      sleep(1000 * warmUp),
    ]);
    const lost = lostBefore === undefined ? undefined : (await skippedSeconds(port)) - lostBefore;
    audience?.yieldCore();
    if (crowd) {
      await crowd.ask('leave');
      await untilSeated(port, matches * SEATS);
      await crowd.end();
      await sleep(CLEARING_MS);
    }

    if (profiled) await server.ask('startProfile');
    const [before] = await Promise.all([
      server.ask<Usage>('usage'),
      players.ask('open'),
      audience?.ask('open'),
    ]);
    await sleep(1000 * window);
    const [after, played, watched] = await Promise.all([
      server.ask<Usage>('usage'),
      players.ask<LoadReport>('close'),
      audience?.ask<LoadReport>('close'),
    ]);
    profiled?.(await server.ask('stopProfile'));

    const playerSeconds = (matches * SEATS * (after.at - before.at)) / 1000;
    const systemCpu = (after.system - before.system) / playerSeconds;
    const cpu = (after.user - before.user) / playerSeconds + systemCpu;
    const faults = [...playerFaults(played), ...(watched ? audienceFaults(watched) : [])];
    return { ...played, cpu, systemCpu, lost, faults };
  } finally {
    await Promise.all([server.end(), players.end(), audience?.end(), crowd?.end()]);
  }
}

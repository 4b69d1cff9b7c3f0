// Adds matches, step by step, until one step is not played at full rate or a bound is met.

import { setTimeout as sleep } from 'node:timers/promises';
import { RefusalError } from '#common/protocol/refusals.ts';
import { Crowd, type CrowdSetup } from './crowd.ts';
import { measure, type Step } from './step.ts';
import { isContended, judge, nextMatches, type Verdict } from './verdict.ts';

const FIRST_PLAYERS = 64;
/** For the keyframes that a round begins with. */
const SETTLE_MS = 300;
const WINDOW_MS = 3000;
/** The last window may be cut to this. */
const SHORTEST_WINDOW_MS = 1000;

export type JudgedStep = Step & { readonly verdict: Verdict };

export interface Ramp extends CrowdSetup {
  readonly players: number;
  readonly seconds: number;
  readonly interrupted: AbortSignal;
  onStep(step: JudgedStep): void;
}

export interface LoadReport {
  readonly game: string;
  readonly tickRate: number;
  readonly seats: number;
  /** The most who were in a round at once, at full rate. */
  readonly holds: number;
  /** What ended the ramp. Only with `server` or `admission` is `holds` the server's limit. */
  readonly limit: Exclude<Verdict, 'ok'> | 'admission' | 'players' | 'seconds' | 'interrupted' | 'error';
  readonly error?: string;
  readonly contended: boolean;
  /** In the step of `holds`. */
  readonly perPlayer: Step['perPlayer'] | null;
  readonly steps: readonly JudgedStep[];
}

export async function ramp(plan: Ramp): Promise<LoadReport> {
  const { game, seats, interrupted } = plan;
  const steps: JudgedStep[] = [];
  const crowd = new Crowd(plan);
  let ending: Pick<LoadReport, 'limit' | 'error'>;
  try {
    ending = { limit: await climb(crowd, plan, steps) };
  } catch (error) {
    if (interrupted.aborted) ending = { limit: 'interrupted' };
    else if (error instanceof RefusalError) ending = { limit: 'error', error: error.message };
    else if (error instanceof Error && error.name === 'AbortError') ending = { limit: 'seconds' };
    else throw error;
  } finally {
    await crowd.leave();
  }
  const [best] = steps.filter(({ verdict }) => verdict === 'ok').sort((a, b) => b.playing - a.playing);
  return {
    game: game.id,
    tickRate: game.tickRate,
    seats,
    holds: best?.playing ?? 0,
    ...ending,
    contended: steps.some(isContended),
    perPlayer: best?.perPlayer ?? null,
    steps,
  };
}

async function climb(crowd: Crowd, plan: Ramp, steps: JudgedStep[]): Promise<LoadReport['limit']> {
  const { seats, players, seconds, interrupted } = plan;
  const end = performance.now() + 1000 * seconds;
  const most = Math.floor(players / seats);

  async function attempt(): Promise<JudgedStep | undefined> {
    const ms = Math.min(WINDOW_MS, end - performance.now());
    if (ms < SHORTEST_WINDOW_MS) return undefined;
    const step = await measure(crowd, plan, ms, interrupted);
    return { ...step, verdict: judge(step) };
  }

  const over = new AbortController();
  const stop = (): void => over.abort();
  const deadline = setTimeout(stop, 1000 * seconds);
  interrupted.addEventListener('abort', stop);
  try {
    interrupted.throwIfAborted();
    for (let matches = Math.ceil(FIRST_PLAYERS / seats); ; ) {
      await crowd.growTo(Math.min(matches, most), over.signal);
      if (crowd.matches === 0) return 'admission';
      await sleep(SETTLE_MS, undefined, { signal: over.signal });
      let step = await attempt();
      // One hiccup is no limit.
      if (step && step.verdict !== 'ok') step = (await attempt()) ?? step;
      if (!step) return 'seconds';
      steps.push(step);
      plan.onStep(step);
      if (step.verdict !== 'ok') return step.verdict;
      if (crowd.turnedAway) return 'admission';
      if (step.matches >= most) return 'players';
      matches = nextMatches(step);
    }
  } finally {
    clearTimeout(deadline);
    interrupted.removeEventListener('abort', stop);
  }
}

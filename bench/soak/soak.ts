// The course of a soak: a warm-up, a rest, the soak itself, and another rest. Both spells have the same
// load, so the heap is compared between two moments that are alike: the end of each rest.

import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { HOLD_MS } from '#common/protocol/limits.ts';
import { gatherCrowd } from './crowd.ts';
import { type ProbedServer, type Remains, startProbedServer, type Usage } from './probe.ts';
import type { Tally } from './scene.ts';

/** The hold, and time for the last packets to be read and the last results to be stored. */
export const REST_MS = HOLD_MS + 10_000;
const READING_EVERY_MS = 30_000;

export interface Plan {
  readonly clients: number;
  readonly minutes: number;
  /** Minutes. */
  readonly warmUp: number;
  readonly seed: number;
}

export interface Spell {
  readonly tally: Tally;
  readonly readings: readonly (Usage & { readonly minute: number })[];
  /** The longest that this process stood still. If it is long, the machine was too busy to judge rates. */
  readonly driverStallMs: number;
  readonly rested: Remains;
}

export interface Soak {
  /** Before the first client. */
  readonly baseline: Remains;
  readonly warmUp: Spell;
  readonly soak: Spell;
  readonly errors: readonly string[];
}

type Say = (line: string) => void;

export async function runSoak({ clients, minutes, warmUp: warming, seed }: Plan, say: Say): Promise<Soak> {
  const server = await startProbedServer();
  try {
    const baseline = await server.remains();
    const warmUp = await spell(server, { clients, minutes: warming, seed: ~seed }, (line) =>
      say(`warm-up ${line}`),
    );
    const soak = await spell(server, { clients, minutes, seed }, (line) => say(`soak ${line}`));
    return { baseline, warmUp, soak, errors: server.errors };
  } finally {
    await server.stop();
  }
}

async function spell(server: ProbedServer, plan: Omit<Plan, 'warmUp'>, say: Say): Promise<Spell> {
  const crowd = await gatherCrowd(server, plan.clients, plan.seed);
  const readings: Spell['readings'][number][] = [];
  const delay = monitorEventLoopDelay();
  const [began, length] = [performance.now(), plan.minutes * 60_000];
  const count = Math.ceil(length / READING_EVERY_MS);
  delay.enable();
  try {
    for (let taken = 1; taken <= count; taken++) {
      await setTimeout(Math.max(0, began + (length * taken) / count - performance.now()));
      const reading = { minute: (plan.minutes * taken) / count, ...(await server.usage()) };
      readings.push(reading);
      const { least, most } = reading.heap;
      say(`${reading.minute.toFixed(1)} min: heap ${megabytes(least)} to ${megabytes(most)}`);
    }
  } finally {
    delay.disable();
    await crowd.disperse();
  }
  say(`is over: resting for ${REST_MS / 1000} s`);
  await setTimeout(REST_MS);
  return { tally: crowd.tally, readings, driverStallMs: delay.max / 1e6, rested: await server.remains() };
}

export function megabytes(bytes: number): string {
  return `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

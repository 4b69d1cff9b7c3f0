// Runs targets in a worker, and watches it from outside: a worker cannot report its own hang.

import { Worker } from 'node:worker_threads';
import type { Verdict } from '../target.ts';
import { Slate } from './slate.ts';

export interface Job {
  /** The URL of a module that exports `target`. */
  readonly module: string;
  readonly seed: number;
  /** The number of the first case. */
  readonly from: number;
  readonly cases: number;
}

export interface Limits {
  readonly heapMb: number;
  /** Buffers that are alive, or not yet collected, when a case ends. */
  readonly bufferMb: number;
  /** By how much the process may grow, whatever the memory is for. */
  readonly growthMb: number;
  /** Processor time for one case, so that a busy machine makes no hang. */
  readonly caseMs: number;
  /** Real time for one case, which catches one that waits for ever. */
  readonly waitMs: number;
}

export type Tally = Partial<Record<Verdict, number>>;

export interface Failure {
  readonly cause: string;
  /** Negative if the target did not load. */
  readonly index: number;
  readonly bytes: Buffer;
}

export type Outcome = { readonly tally: Tally; readonly failure?: undefined } | { readonly failure: Failure };

export const LIMITS: Limits = { heapMb: 256, bufferMb: 256, growthMb: 768, caseMs: 3000, waitMs: 120_000 };
const WATCH_EVERY_MS = 50;

export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** It takes one job at a time, and none after a failure. */
export class Fuzzer {
  readonly #limits: Limits;
  readonly #slate = new Slate();
  readonly #worker: Worker;

  constructor(limits: Limits = LIMITS) {
    this.#limits = limits;
    this.#worker = new Worker(new URL('worker-entry.js', import.meta.url), {
      workerData: { memory: this.#slate.memory, limits },
      resourceLimits: { maxOldGenerationSizeMb: limits.heapMb },
      execArgv: [],
    });
  }

  async run(job: Job): Promise<Outcome> {
    const slate = this.#slate;
    let watchdog: NodeJS.Timeout | undefined;
    slate.write(-1);
    const end = await new Promise<Tally | string>((resolve) => {
      watchdog = this.#watch(resolve);
      this.#worker.once('message', resolve);
      this.#worker.once('error', (error) => resolve(error.stack ?? String(error)));
      this.#worker.once('exit', (code) => resolve(`the worker exited with code ${code}`));
      this.#worker.postMessage(job);
    });
    clearInterval(watchdog);
    if (typeof end === 'string') {
      await this.close();
      return { failure: { cause: end, index: slate.index, bytes: slate.bytes } };
    }
    for (const event of ['error', 'exit']) this.#worker.removeAllListeners(event);
    return { tally: end };
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }

  #watch(fail: (cause: string) => void): NodeJS.Timeout {
    const { growthMb, caseMs, waitMs } = this.#limits;
    const baseline = process.memoryUsage.rss();
    const mark = (): { index: number; processor: number; real: number } => ({
      index: this.#slate.index,
      processor: processorMs(),
      real: performance.now(),
    });
    let since = mark();
    return setInterval(() => {
      const now = mark();
      if (now.index !== since.index) since = now;
      if (now.index >= 0 && now.processor - since.processor > caseMs) fail(`hang: busy for ${caseMs} ms`);
      if (now.real - since.real > waitMs) fail(`hang: no answer in ${waitMs} ms`);
      if (process.memoryUsage.rss() - baseline > growthMb * 2 ** 20) {
        fail(`runaway allocation: the process grew by ${growthMb} MB`);
      }
    }, WATCH_EVERY_MS);
  }
}

// Runs the cases of each job that it is sent, and counts their verdicts. A failure is left uncaught.

import { getHeapStatistics } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { createRandom, nextSeed } from '#common/game/random.ts';
import { SCENE, type Target } from '../target.ts';
import type { Job, Limits, Tally } from './fuzzer.ts';
import { Slate } from './slate.ts';

const { memory, limits }: { memory: SharedArrayBuffer; limits: Limits } = workerData;
const slate = new Slate(memory);
// The YAML parser looks at the environment for every token, and a plain object answers far sooner.
process.env = { ...process.env };

/** A buffer that is never written to takes no real memory, so the watchdog would miss it. */
function checkBuffers(): void {
  const megabytes = Math.round(getHeapStatistics().external_memory / 2 ** 20);
  if (megabytes > limits.bufferMb) throw new Error(`runaway allocation: ${megabytes} MB of buffers`);
}

async function run({ module, seed, from, cases }: Job): Promise<Tally> {
  const { target }: { target: Target } = await import(module);
  // Most cases throw inside their parser, where a stack is much of the cost. A repeated case has one.
  Error.stackTraceLimit = cases > SCENE ? 0 : 20;
  const tally: Tally = {};
  const end = from + cases;
  for (let index = from - (from % SCENE); index < end; ) {
    slate.write(index);
    const scene = createRandom(nextSeed(createRandom(seed)) + index);
    for await (const one of target(createRandom(nextSeed(scene)))) {
      slate.write(index, one.bytes);
      const verdict = await one.run();
      checkBuffers();
      if (index >= from) tally[verdict] = (tally[verdict] ?? 0) + 1;
      if (++index === end || index % SCENE === 0) break;
      slate.write(index);
    }
  }
  return tally;
}

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await run(job)));

// One run of an entrant's command: its output goes to a log, and its end or its flood is reported.

import { setTimeout as delay } from 'node:timers/promises';
import type { BotLog } from './bot-log.ts';
import type { Blame, Fault } from './faults.ts';
import { floodGauge } from './flood-gauge.ts';
import { startTree } from './process-tree.ts';

const OUTPUT_LIMIT = { perSecond: 1_000_000, burst: 8_000_000 };
/** For a program to end by itself after the result, and then to obey SIGTERM. */
const GRACE_MS = 1000;
/** For the last of its output to come through the pipe. */
const DRAIN_MS = 100;
const QUOTED_LENGTH = 120;
/** How a shell says that it found no such program, or could not run it. The last is Windows's. */
const NOT_RUN = [126, 127, 9009];

export interface Program {
  /** Ends it and all that it started. With `patient`, it may first end by itself. */
  stop(patient: boolean): Promise<void>;
}

export function startProgram(
  command: string,
  settings: NodeJS.ProcessEnv,
  log: BotLog,
  blame: Blame,
): Program {
  // Python would keep what it prints in a buffer, which is lost if it has to be killed.
  const { root, signal } = startTree(command, { PYTHONUNBUFFERED: '1', ...process.env, ...settings });

  const outputs = [root.stdout, root.stderr].flatMap((output) => output ?? []);
  const tooMuch = floodGauge(OUTPUT_LIMIT);
  for (const output of outputs) {
    output.on('data', (chunk: Buffer) => {
      log.write(chunk);
      if (!tooMuch(chunk.length)) return;
      blame({
        reason: 'flooded',
        message: `flooded its log with over ${OUTPUT_LIMIT.perSecond / 1e6} MB a second`,
      });
      for (const noisy of outputs) noisy.destroy();
    });
  }
  let complaints = '';
  root.stderr?.on('data', (chunk: Buffer) => (complaints = `${complaints}${chunk}`.slice(-4000)));

  const drained = Promise.all(outputs.map((output) => new Promise((done) => output.on('close', done))));
  const exited = new Promise<void>((resolve) => {
    root.on('error', ({ message }) => {
      blame({ reason: 'cannot_start', message: `could not start: ${message}` });
      resolve();
    });
    root.on('exit', async (code, killer) => {
      await within(DRAIN_MS, drained);
      blame(faultOf(code, killer, complaints));
      resolve();
    });
  });

  return {
    async stop(patient): Promise<void> {
      if (patient) await within(GRACE_MS, exited);
      signal('SIGTERM');
      await within(GRACE_MS, exited);
      signal('SIGKILL');
      await within(GRACE_MS, Promise.all([exited, drained]));
      for (const pipe of root.stdio ?? []) pipe?.destroy();
    },
  };
}

async function within(ms: number, event: Promise<unknown>): Promise<void> {
  const timer = new AbortController();
  await Promise.race([event, delay(ms, undefined, { signal: timer.signal })]);
  timer.abort();
}

function faultOf(code: number | null, killer: string | null, complaints: string): Fault {
  const lines = complaints.split('\n').map((line) => line.trim());
  // Python ends with its error, but Node follows its own with a stack and a version.
  const cause = lines.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? lines.findLast(Boolean);
  const quoted = cause ? `: ${cause.slice(0, QUOTED_LENGTH)}` : '';
  if (code === 0) return { reason: 'left', message: 'exited before the result' };
  if (NOT_RUN.includes(code ?? 0)) return { reason: 'cannot_start', message: `could not start${quoted}` };
  return { reason: 'crashed', message: `crashed (${killer ?? `exit code ${code}`})${quoted}` };
}

// The soak's side of the server's process: starts it under the heap cap, reads its log, and asks the probe.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { levels } from 'pino';
import { bundleServer } from '#tests/support/bundle.ts';

export const HOST = '127.0.0.1';
export const HEAP_CAP_MB = 512;
const ANSWER_WITHIN_MS = 60_000;
const STOP_WITHIN_MS = 10_000;

export type Question = 'usage' | 'remains';

/** Sizes are in bytes. */
interface Footprint {
  /** Buffers, which are outside the heap. */
  readonly external: number;
  readonly rss: number;
  readonly cpuSeconds: number;
}

/** Under load it forces no collection, which would stall the players whose rate is being measured. */
export interface Usage extends Footprint {
  /** Of the samples since the last question. The least is the nearest to what is live. */
  readonly heap: { readonly least: number; readonly most: number };
}

/** It collects and walks the heap, which stalls the server, so it is asked only at rest. */
export interface Remains extends Footprint {
  readonly heap: number;
  readonly people: number;
  readonly matches: number;
  readonly timers: number;
  readonly sockets: number;
}

export interface Doors {
  readonly webSocketUrl: string;
  readonly mqttUrl: string;
}

export interface ProbedServer extends Doors {
  /** Lines of the log at the level of an error, and all that is on stderr. */
  readonly errors: readonly string[];
  /** Each rejects if the server has ended. Ask one at a time. */
  usage(): Promise<Usage>;
  remains(): Promise<Remains>;
  stop(): Promise<void>;
}

export async function startProbedServer(): Promise<ProbedServer> {
  const flags = [
    `--max-old-space-size=${HEAP_CAP_MB}`,
    '--expose-gc',
    '--disable-warning=ExperimentalWarning',
  ];
  const bundle = await bundleServer('bench/soak/server.ts');
  const child = fork(bundle.program, { execArgv: flags, silent: true });
  const errors: string[] = [];
  if (child.stderr) createInterface(child.stderr).on('line', (line) => errors.push(line));
  if (child.stdout) createInterface(child.stdout).on('line', (line) => isError(line) && errors.push(line));
  const ended = new AbortController();
  const exited = new Promise((resolve) => child.once('exit', resolve)).then(() => ended.abort());

  async function answer<T>(question?: Question): Promise<T> {
    if (question && child.connected) child.send(question, () => {});
    const deadline = setTimeout(() => child.kill('SIGKILL'), ANSWER_WITHIN_MS);
    try {
      return (await once(child, 'message', { signal: ended.signal }))[0];
    } catch {
      const cause = child.killed ? 'stopped answering' : `ended (${child.signalCode ?? child.exitCode})`;
      throw new Error([`The server ${cause}.`, ...errors.slice(-20)].join('\n'));
    } finally {
      clearTimeout(deadline);
    }
  }

  const { port, mqttPort } = await answer<{ port: number; mqttPort: number }>();
  return {
    webSocketUrl: `ws://${HOST}:${port}/mqtt`,
    mqttUrl: `mqtt://${HOST}:${mqttPort}`,
    errors,
    usage: () => answer('usage'),
    remains: () => answer('remains'),
    async stop(): Promise<void> {
      if (child.connected) child.disconnect();
      const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_WITHIN_MS);
      await exited;
      clearTimeout(deadline);
      bundle.remove();
    },
  };
}

function isError(line: string): boolean {
  const level = /^\{"level":(\d+)/.exec(line)?.[1];
  return level === undefined || Number(level) >= (levels.values.error ?? 0);
}

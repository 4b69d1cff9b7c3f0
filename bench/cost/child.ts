// A server or a load, in a process of its own and, where the system can, on a core of its own.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const ANSWER_WITHIN_MS = 40_000;
const KEPT_OUTPUT = 20_000;

export interface Cores {
  readonly server: number;
  readonly load: number;
}

/** The last and the first that this process may use, which are seldom twins. Needs `taskset`, and two. */
export function findCores(): Cores | undefined {
  const { stdout } = spawnSync('taskset', ['-cp', String(process.pid)], { encoding: 'utf8' });
  const named = (stdout?.split(':').at(-1)?.match(/\d+/g) ?? []).map(Number);
  const [load, server] = [named[0], named.at(-1)];
  return load === undefined || server === undefined || load === server ? undefined : { server, load };
}

const running = new Set<ChildProcess>();
// Should this process be killed outright, each child sees its line close and ends by itself.
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

export class Child {
  readonly #process: ChildProcess;
  readonly #name: string;
  readonly #ended: Promise<unknown>;
  #output = '';

  constructor(args: readonly string[], core: number | undefined, env: NodeJS.ProcessEnv) {
    const node = [process.execPath, ...args];
    const [command = '', ...rest] = core === undefined ? node : ['taskset', '-c', String(core), ...node];
    this.#name = basename(args.findLast((arg) => arg.endsWith('.js')) ?? '');
    this.#process = spawn(command, rest, {
      env,
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      serialization: 'advanced',
    });
    running.add(this.#process);
    this.#ended = new Promise((resolve) => this.#process.on('close', resolve).on('error', resolve));
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream?.on('data', (chunk: Buffer) => {
        this.#output = (this.#output + chunk.toString()).slice(-KEPT_OUTPUT);
      });
    }
  }

  /** From the link that a server prints. */
  async port(): Promise<number> {
    for (;;) {
      const port = /http:\/\/127\.0\.0\.1:(\d+)\D/.exec(this.#output)?.[1];
      if (port) return Number(port);
      await this.#watch(once(this.#process.stdout ?? this.#process, 'data'), 'start');
    }
  }

  async ask<Result = void>(name: string, argument?: unknown): Promise<Result> {
    this.#process.send({ name, argument }, () => {});
    const [{ result }] = await this.#watch(once(this.#process, 'message'), `answer "${name}"`);
    return result;
  }

  /** Whatever else wants its core then goes first. */
  yieldCore(): void {
    const { pid } = this.#process;
    if (!pid) return;
    // On Linux a priority is one thread's, and still lets that thread finish its time slice.
    const { status } = spawnSync('chrt', ['--all-tasks', '--idle', '--pid', '0', String(pid)]);
    if (status !== 0) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  }

  async end(): Promise<void> {
    this.#process.kill('SIGKILL');
    await this.#ended;
    running.delete(this.#process);
  }

  async #watch<T>(awaited: Promise<T[]>, what: string): Promise<T[]> {
    const late = sleep(ANSWER_WITHIN_MS, undefined, { ref: false });
    const result = await Promise.race([awaited, this.#ended.then(() => undefined), late]);
    if (!result)
      throw new Error(`${this.#name} did not ${what}. Its last words:\n${this.#output.slice(-1500)}`);
    return result;
  }
}

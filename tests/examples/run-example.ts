// Runs an example as a user would, and ends whatever is left of it with the test.

import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';

export interface Ending {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunningExample {
  readonly ended: Promise<Ending>;
  /** What it has printed so far. */
  printed(): string;
  /** Signals the example alone, and none of its children. */
  signal(name: NodeJS.Signals): void;
  /** Whether it, or any process that it started, is still there. */
  hasProcesses(): boolean;
}

export function runExample(
  [program, ...args]: [string, ...string[]],
  env: NodeJS.ProcessEnv,
): RunningExample {
  // Detached, it leads a process group of its own, in which its children can be found.
  const child = spawn(program, args, { env: { ...process.env, ...env }, detached: true });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].on('data', (text) => {
      output[name] += text;
    });
  }

  function signalGroup(name: NodeJS.Signals | 0): boolean {
    try {
      return child.pid !== undefined && process.kill(-child.pid, name);
    } catch {
      return false;
    }
  }
  onTestFinished(() => void signalGroup('SIGKILL'));

  return {
    ended: new Promise((resolve, reject) => {
      child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
    }),
    printed: () => output.stdout,
    signal: (name) => void child.kill(name),
    hasProcesses: () => signalGroup(0),
  };
}

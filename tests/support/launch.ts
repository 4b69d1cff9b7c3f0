// Runs a real command as a host would, and ends it with the test.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const LOOPBACK_FLAGS = ['--host', '127.0.0.1', '--port', '0', '--mqtt-port', '0'];

interface Ending {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Launched {
  /** Settles only when every process that shares its output has gone, so a leftover one fails the test. */
  readonly ended: Promise<Ending>;
  /** Resolves to all that it has printed, once that matches. */
  printed(pattern: RegExp): Promise<string>;
  /** Waits for the banner. */
  running(): Promise<{ url: string; mqttUrl: string; banner: string }>;
  /** To the first process alone, as a service manager does. */
  signal(signal: NodeJS.Signals): void;
  /** To every process, as a terminal does. */
  pressCtrlC(): void;
}

export function launch(
  cwd: string,
  [command = '', ...args]: string[],
  settings: NodeJS.ProcessEnv = {},
): Launched {
  // Without what `npm test` and Vitest hand down, which a host's shell would not have.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(SALA_|VITEST|NODE_ENV$|INIT_CWD$|npm_(package|lifecycle|config_local_prefix))/.test(name),
  );
  // Never the data folder of whoever runs the tests.
  const data = mkdtempSync(join(tmpdir(), 'sala-data-'));
  onTestFinished(() => rmSync(data, { recursive: true, force: true }));
  const env = { ...Object.fromEntries(inherited), SALA_DATA: data, ...settings };
  const child = spawn(command, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  let over = false;
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]): Ending => {
    over = true;
    return { code, ...output };
  });

  function signalGroup(signal: NodeJS.Signals): void {
    if (child.pid !== undefined && !over) process.kill(-child.pid, signal);
  }
  onTestFinished(() => signalGroup('SIGKILL'));

  async function printed(pattern: RegExp): Promise<string> {
    while (!pattern.test(output.stdout)) {
      if (over) throw new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`);
      await Promise.race([once(child.stdout, 'data'), ended]);
    }
    return output.stdout;
  }

  return {
    ended,
    printed,
    async running() {
      const banner = await printed(/Ctrl\+C/);
      const [, url = ''] = /Players open:\s+(\S+)/.exec(banner) ?? [];
      return { url, mqttUrl: /mqtt:\/\/\S+/.exec(banner)?.[0] ?? '', banner };
    },
    signal: (signal) => child.kill(signal),
    pressCtrlC: () => signalGroup('SIGINT'),
  };
}

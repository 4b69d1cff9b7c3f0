// A server program in a process of its own, for a test or a benchmark to signal and to listen to.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const SALA_FROM_SOURCE = [process.execPath, '--import', 'tsx', 'cli/main.ts'];
/** The command as `global-setup.ts` has built it. */
export const SALA = [process.execPath, process.env.TEST_PROGRAM ?? ''];

export class Child {
  /** With its exit code. */
  readonly ended: Promise<number | null>;
  /** All that it has printed, on either stream. */
  output = '';

  readonly #process: ChildProcess;
  #over = false;
  #wake: (() => void)[] = [];

  constructor([program = '', ...args]: readonly string[], settings: Readonly<Record<string, string>> = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('SALA_'));
    const env = { ...Object.fromEntries(inherited), ...settings };
    this.#process = spawn(program, args, { cwd: PROJECT, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const note = (text: string): void => {
      this.output += text;
      for (const wake of this.#wake.splice(0)) wake();
    };
    for (const stream of [this.#process.stdout, this.#process.stderr])
      stream?.setEncoding('utf8').on('data', note);
    const kill = (): void => this.signal('SIGKILL');
    process.once('exit', kill);
    this.ended = once(this.#process, 'close')
      .catch((error: Error) => void note(error.message))
      .then((closing) => {
        this.#over = true;
        process.off('exit', kill);
        note('');
        return closing?.[0] ?? null;
      });
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  async printed(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const found = pattern.exec(this.output);
      if (found) return found;
      if (this.#over) throw new Error(`It ended without printing ${pattern}:\n${this.output}`);
      await new Promise<void>((wake) => this.#wake.push(wake));
    }
  }

  signal(signal: NodeJS.Signals): void {
    this.#process.kill(signal);
  }

  async kill(): Promise<void> {
    this.signal('SIGKILL');
    await this.ended;
  }
}

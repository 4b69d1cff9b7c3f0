// An SQLite file behind promises. The work is done in another thread, in the order that it was asked for.

import { Worker } from 'node:worker_threads';

import { refused } from '#common/protocol/refusals.ts';

export type Value = string | number | Uint8Array | null;

export interface Statement {
  readonly sql: string;
  readonly values?: readonly Value[];
}

export interface Job {
  readonly statements: readonly Statement[];
  readonly atomic: boolean;
}

type Reply = { readonly rows: unknown[]; readonly failure?: undefined } | { readonly failure: string };

export class Sqlite {
  readonly #worker: Worker;
  readonly #ended: Promise<unknown>;
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #failure: string | undefined;
  /** The thread could not load its library. */
  #unloadable = false;

  constructor(file: string) {
    // The build puts the worker beside the bundle, as it is beside this file.
    const script = new URL(/* @vite-ignore */ './sqlite-worker.js', import.meta.url);
    this.#worker = new Worker(script, { workerData: file, execArgv: [] });
    let answered = false;
    this.#worker.on('message', (reply: Reply) => {
      answered = true;
      this.#waiting.shift()?.(reply);
    });
    this.#worker.on('error', (error: Error) => {
      this.#failure = error.message;
      this.#unloadable = /libsql/.test(`${error.stack}`) && !answered;
    });
    this.#ended = new Promise((resolve) => this.#worker.on('exit', resolve)).then(() => {
      this.#failure ??= 'the database has stopped';
      for (const settle of this.#waiting.splice(0)) settle({ failure: this.#failure });
    });
  }

  /** One statement, outside any transaction. The caller vouches for the shape of its rows. */
  query<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return this.#ask({ statements: [{ sql, values }], atomic: false }) as Promise<Row[]>;
  }

  /** All or none, and on the disk by the time that it resolves. */
  async write(statements: readonly Statement[]): Promise<void> {
    await this.#ask({ statements, atomic: true });
  }

  /** The next job opens the file anew. One that was opened on a read-only disk stays read-only until then. */
  disconnect(): void {
    this.#worker.postMessage('disconnect');
  }

  /** Finishes what has been asked for first. */
  async close(): Promise<void> {
    this.#failure ??= 'the database is closed';
    this.#worker.postMessage('exit');
    await this.#ended;
  }

  async #ask(job: Job): Promise<unknown[]> {
    if (this.#failure !== undefined) throw this.#error(this.#failure);
    const reply = await new Promise<Reply>((resolve) => {
      this.#waiting.push(resolve);
      this.#worker.postMessage(job);
    });
    if (reply.failure !== undefined) throw this.#error(reply.failure);
    return reply.rows;
  }

  #error(cause: string): Error {
    return this.#unloadable ? refused('no_sqlite', whatToInstall()) : new Error(cause);
  }
}

/** Those for which libsql has a binary. */
const PLATFORMS = /^((linux|darwin) (x64|arm64)|linux arm|win32 x64)$/;

export function whatToInstall(platform = `${process.platform} ${process.arch}`): string {
  const problem = `Sala's database library, libsql, ${PLATFORMS.test(platform) ? 'is missing or broken' : `has no build for ${platform}`}`;
  if (PLATFORMS.test(platform)) return `${problem}: install Sala again, without --omit=optional`;
  return `${problem}: install ${platform.startsWith('win32') ? 'the x64 build of Node.js' : 'Sala on 64-bit Linux, macOS or Windows'}`;
}

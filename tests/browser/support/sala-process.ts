// A real Sala process that can be killed, and started again on the same port and data.

import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export class SalaProcess {
  readonly #dataFolder: string;
  #ports = { port: 0, mqttPort: 0 };
  #child: ChildProcess | undefined;

  constructor(dataFolder: string) {
    this.#dataFolder = dataFolder;
  }

  get url(): string {
    return `http://127.0.0.1:${this.#ports.port}/`;
  }

  get mqttUrl(): string {
    return `mqtt://127.0.0.1:${this.#ports.mqttPort}`;
  }

  get hostToken(): string {
    return readFileSync(join(this.#dataFolder, 'host-token'), 'utf8').trim();
  }

  async start(): Promise<void> {
    const child = fork(process.env.E2E_PROGRAM ?? '', [`${this.#ports.port}`, this.#dataFolder], {
      execArgv: [],
    });
    this.#child = child;
    this.#ports = await new Promise((resolve, reject) => {
      child.once('message', (ports: { port: number; mqttPort: number }) => resolve(ports));
      child.once('exit', (code) => reject(new Error(`Sala ended with code ${code} before it listened.`)));
    });
  }

  /** `kill -9` */
  async kill(): Promise<void> {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'exit');
  }
}

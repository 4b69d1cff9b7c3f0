// The Sala under test: a built program on loopback, with default limits and a small heap.

import { Child } from '../cost/child.ts';

export const HOST = '127.0.0.1';
export const HEAP_MB = 512;

export interface Usage {
  /** Resident, at its highest since the start. */
  readonly peakBytes: number;
  readonly cpuSeconds: number;
}

export interface Server {
  readonly port: number;
  /** Rejects if the process has ended. */
  usage(): Promise<Usage>;
  /** With SIGKILL. */
  kill(): Promise<void>;
}

export function socketUrl(port: number): string {
  return `ws://${HOST}:${port}/mqtt`;
}

export async function startServer(program: string, flags: readonly string[]): Promise<Server> {
  const node = [`--max-old-space-size=${HEAP_MB}`, '--import', new URL('probe.js', import.meta.url).href];
  const listeners = ['--host', HOST, '--port', '0', '--mqtt-port', '0'];
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('SALA_')));
  const child = new Child([...node, program, ...listeners, ...flags], undefined, env);
  try {
    return { port: await child.port(), usage: () => child.ask('usage'), kill: () => child.end() };
  } catch (error) {
    await child.end();
    throw error;
  }
}

// Mosquitto, a front and one worker as processes of their own, and what each has used so far. Linux only.

import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Child } from '#tests/support/child.ts';
import { startMosquitto } from '#tests/support/mosquitto.ts';
import { startTap } from './tap.ts';

const SALA = [process.execPath, 'bin/sala.js'];

export interface Rig {
  readonly page: URL;
  /** Microseconds of CPU, and bytes. */
  read(): Record<string, number>;
  close(): Promise<void>;
}

export async function startRig(): Promise<Rig> {
  const data = await mkdtemp(join(tmpdir(), 'sala-scaling-'));
  const broker = await startMosquitto();
  const port = Number(broker.settings.url.port);
  const [frontTap, workerTap] = [await startTap(port), await startTap(port)];
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', data, '--broker-ws', broker.webSocketUrl];
  const front = new Child([...SALA, ...flags], { ...broker.environment, SALA_BROKER: frontTap.url });
  const worker = new Child([...SALA, 'worker'], { ...broker.environment, SALA_BROKER: workerTap.url });
  const [, page = ''] = await front.printed(/Players open:\s+(\S+)/);
  await worker.printed(/is working/);
  return {
    page: new URL(page),
    read: () => ({
      'worker µs': cpuOf(worker.pid),
      'broker µs': cpuOf(broker.pid),
      'front µs': cpuOf(front.pid),
      'worker in': workerTap.bytes.in,
      'worker out': workerTap.bytes.out,
      'front in': frontTap.bytes.in,
      'front out': frontTap.bytes.out,
    }),
    async close() {
      await Promise.all([worker.kill(), front.kill()]);
      for (const tap of [frontTap, workerTap]) tap.close();
      await Promise.all([broker.close(), rm(data, { recursive: true })]);
    },
  };
}

/** Of all its threads. The first figure of `schedstat` is nanoseconds on a CPU. */
function cpuOf(pid: number | undefined): number {
  const threads = readdirSync(`/proc/${pid}/task`);
  const times = threads.map((id) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, 'utf8'), 10),
  );
  return times.reduce((sum, time) => sum + time, 0) / 1000;
}

// A real server for a test: on loopback, on free ports, with no data yet, and silent.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { type Sala, type SalaOptions, startSala } from '#room/sala.ts';

export interface TestSala extends Sala {
  /** The page. It ends with a slash. */
  readonly url: string;
  /** For MQTT.js, over TCP and over WebSocket. */
  readonly mqttUrl: string;
  readonly webSocketUrl: string;
}

export async function startTestSala(options: Partial<Omit<SalaOptions, 'host'>> = {}): Promise<TestSala> {
  const host = '127.0.0.1';
  const dataFolder = await mkdtemp(join(tmpdir(), 'sala-data-'));
  const sala = await startSala({
    host,
    dataFolder,
    port: 0,
    mqttPort: 0,
    log: pino({ level: 'silent' }),
    ...options,
  });
  return {
    ...sala,
    close: () => sala.close().then(() => rm(dataFolder, { recursive: true, force: true })),
    url: `http://${host}:${sala.port}/`,
    mqttUrl: `mqtt://${host}:${sala.mqttPort}`,
    webSocketUrl: `ws://${host}:${sala.port}/mqtt`,
  };
}

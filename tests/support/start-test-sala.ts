// A real server for a test: on loopback, on free ports, with no data yet, and silent.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { type Sala, type SalaOptions, startSala } from '#cli/serve/server.ts';

export interface TestSala extends Sala {
  readonly mqttPort: number;
  /** The page. It ends with a slash. */
  readonly url: string;
  /** For MQTT.js, over TCP and over WebSocket. */
  readonly mqttUrl: string;
  readonly webSocketUrl: string;
}

type TestOptions = Partial<SalaOptions> & { readonly host?: '127.0.0.1' | '::1' };

export async function startTestSala(options: TestOptions = {}): Promise<TestSala> {
  const host = options.host === '::1' ? '[::1]' : '127.0.0.1';
  const dataFolder = await mkdtemp(join(tmpdir(), 'sala-data-'));
  const sala = await startSala({
    host: '127.0.0.1',
    dataFolder,
    port: 0,
    mqttPort: 0,
    // The name by which the browser tests reach it as from another machine.
    allowedHosts: ['game.test'],
    log: pino({ level: 'silent' }),
    ...options,
  }).catch(async (error: unknown) => {
    await rm(dataFolder, { recursive: true, force: true });
    throw error;
  });
  const secure = options.tls ? 's' : '';
  return {
    ...sala,
    close: () => sala.close().then(() => rm(dataFolder, { recursive: true, force: true })),
    url: `http${secure}://${host}:${sala.port}/`,
    mqttPort: sala.mqttPort ?? Number(options.outside?.url.port),
    mqttUrl: sala.broker?.url ?? `mqtt${secure}://${host}:${sala.mqttPort}`,
    webSocketUrl: sala.broker?.webSocketUrl ?? `ws${secure}://${host}:${sala.port}/mqtt`,
  };
}

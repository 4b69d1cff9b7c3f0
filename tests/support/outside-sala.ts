// A Sala on a Mosquitto of the test's own, with its players. Each ends with the test.

import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import type { FrontSettings } from '#broker/outside/address.ts';
import type { SalaOptions } from '#cli/serve/server.ts';
import { type Mosquitto, type MosquittoOptions, startMosquitto } from './mosquitto.ts';
import { Program, type ProgramOptions } from './program.ts';
import { startTestSala, type TestSala } from './start-test-sala.ts';

export async function testBroker(options?: MosquittoOptions): Promise<Mosquitto> {
  const mosquitto = await startMosquitto(options);
  onTestFinished(mosquitto.close);
  return mosquitto;
}

export async function salaOn(
  outside: FrontSettings,
  options: Omit<Partial<SalaOptions>, 'host'> = {},
): Promise<TestSala & { readonly logged: string[] }> {
  const logged: string[] = [];
  const log = pino({}, { write: (line) => JSON.parse(line).event ?? logged.push(JSON.parse(line).msg) });
  const sala = await startTestSala({ outside, log, ...options });
  onTestFinished(sala.close);
  return { ...sala, logged };
}

export async function programOn({ mqttUrl }: Mosquitto, options?: ProgramOptions): Promise<Program> {
  const program = await Program.connect(mqttUrl, options);
  onTestFinished(() => program.close());
  return program;
}

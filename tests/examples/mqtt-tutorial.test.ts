// Runs the program in docs/bots/mqtt.md as it is printed there, but for the server's address.

import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { startTestSala } from '../support/start-test-sala.ts';
import { findPython } from './python.ts';
import { type RunningExample, runExample } from './run-example.ts';

const tutorial = readFileSync(new URL('../../docs/bots/mqtt.md', import.meta.url), 'utf8');
const [program, strategy] = [...tutorial.matchAll(/```python\n(.*?)```/gs)].map((block) => block[1]);

async function run(source: string): Promise<RunningExample> {
  const sala = await startTestSala();
  onTestFinished(() => sala.close());
  const local = source.replace('"localhost", 1883', `"127.0.0.1", ${sala.mqttPort}`);
  expect(local).not.toBe(source);
  return runExample([findPython() ?? 'python3', '-u', '-W', 'error', '-c', local], {});
}

it('takes a seat and prints its city', async () => {
  const bot = await run(program);
  await expect.poll(bot.printed).toMatch(/'joined'.*\n\{'id': \d+, .*'owner': 0, 'level': 1/);
  bot.signal('SIGINT');
  expect(await bot.ended).toMatchObject({ code: 0, stderr: '' });
});

it.runIf(process.env.LONG_TESTS)('plays a round once it has a strategy', async () => {
  const bot = await run(program.replace(/def play.*?\n\n/s, `${strategy}\n`));
  const stdout = expect.stringMatching(/Upgrading.*Sending.*The winner is seat/s);
  expect(await bot.ended).toEqual({ code: 0, stdout, stderr: '' });
});

// The TypeScript starter bots, as shipped, against the real server.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { create } from '#sdk/index.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';
import { type Ending, runExample } from './run-example.ts';

/** A bot that wins only half its games loses them all once in a million runs. */
const MATCHES = 20;

let sala: TestSala;
beforeAll(async () => {
  sala = await startTestSala();
});
afterAll(() => sala.close());

describe.each([
  ['raycast', 'examples/fortaleza-bot.ts'],
  ['noodle', 'examples/noodle-bot.ts'],
] as const)('%s', (game, file) => {
  function run(env: NodeJS.ProcessEnv, ...args: string[]): Promise<Ending> {
    return runExample([process.execPath, '--import', 'tsx', file, ...args], {
      SALA_BROKER: sala.mqttUrl,
      ...env,
    }).ended;
  }

  test('it joins, gets ready, moves, and prints the result', async () => {
    const host = await create(game, { broker: sala.mqttUrl });
    const env = { SALA_BROKER: sala.mqttUrl, SALA_MATCH: host.match, SALA_NAME: `Starter of ${game}` };
    const { ended } = runExample(['npx', 'tsx', file], env);

    const places = new Set<string>();
    const round = host.play(async ({ players, state }) => {
      // A ninja who stands is caught within seconds.
      if (game === 'noodle') host.input({ move: 1 });
      expect(players[1]?.name).toBe(env.SALA_NAME);
      places.add(`${state.players[1]?.x} ${state.players[1]?.y}`);
      if (places.size === 8) await host.leave();
    });
    await Promise.race([round.catch((error) => expect(error).toMatchObject({ code: 'left' })), ended]);

    const { code, stdout, stderr } = await ended;
    expect({ code, stderr, places: places.size }).toEqual({ code: 0, stderr: '', places: 8 });
    expect(stdout).toMatch(new RegExp(`^Seat 1 of match ${host.match}\\.\nWon \\(\\w+\\)\\.\n$`));
  });

  test('it fails with one plain line', async () => {
    expect(await run({ SALA_MATCH: 'NOWHERE' })).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: .*no such match.*\n$/),
    });
  });

  test.runIf(process.env.LONG_TESTS)('it wins some games against the easiest built-in bot', async () => {
    const endings = await Promise.all(Array.from({ length: MATCHES }, () => run({}, '--practice')));
    const wins = endings.filter(({ stdout }) => stdout.includes('\nWon ')).length;
    console.log(`${file} won ${wins} of ${MATCHES}.`);
    expect(endings.filter(({ code, stderr }) => code !== 0 || stderr)).toEqual([]);
    expect(wins).toBeGreaterThan(0);
  });
});

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { raycast } from '#common/games/raycast/game.ts';
import { settingsSchema } from '#common/games/raycast/settings.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { findPython } from './python.ts';
import { runExample } from './run-example.ts';

const CLIENT = fileURLToPath(new URL('../../examples/classic_client.py', import.meta.url));
const PORCH = `game: raycast
name: Porch
grid: |
  XXXXX
  X@D.X
  XXX@X
  XXXXX
`;

async function run(options: Parameters<typeof startTestSala>[0], ...args: string[]) {
  const sala = await startTestSala(options);
  onTestFinished(() => sala.close());
  return runExample([findPython() ?? 'python3', '-W', 'error', CLIENT, ...args], {
    SALA_BROKER: sala.mqttUrl,
  }).ended;
}

function expectWin(ending: Awaited<ReturnType<typeof run>>, lives: number): void {
  expect(ending).toMatchObject({ code: 0, stderr: '' });
  expect(ending.stdout.split('\n')).toEqual([
    expect.stringMatching(/^Main table: 0 of \d+ seats taken$/),
    expect.stringMatching(/^Created and joined Hunt \w{4}$/),
    expect.stringMatching(/^Prey \w{4}: lives 0, kills 0, treasure 0, bullets fired 0$/),
    expect.stringMatching(
      `^Hunter \\w{4}: lives ${lives}, kills ${lives}, treasure \\d+, bullets fired [1-9]`,
    ),
    '',
  ]);
}

it('lists, creates, joins, goes through a door and round a corner, fires, and reads the ending', async () => {
  const mapsFolder = await mkdtemp(join(tmpdir(), 'sala-maps-'));
  onTestFinished(() => rm(mapsFolder, { recursive: true }));
  await writeFile(join(mapsFolder, 'porch.yaml'), PORCH);
  // A classic Create has no settings, so the game's default is what shortens the match.
  const settings = settingsSchema.extend({ lives: settingsSchema.shape.lives.default(1) });
  expectWin(await run({ mapsFolder, games: [{ ...raycast, settings }] }, 'porch.yaml'), 1);
});

it('says so when it gets no seat', async () => {
  expect(await run({}, 'nowhere')).toMatchObject({ code: 1, stderr: expect.stringContaining('no seat') });
});

it.runIf(process.env.LONG_TESTS)('wins on its default map, with the default rules', async () => {
  expectWin(await run({}), 3);
});

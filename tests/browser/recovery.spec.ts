// Playing through a `kill -9` of the real process with no reload, and through troubles with its data.

import { join } from 'node:path';
import type { RaycastView } from '#common/games/raycast/view.ts';
import { Sqlite } from '#room/store/sqlite.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { Program } from './pages/program.ts';
import { ReplayPage } from './pages/replay.ts';
import { TablePage } from './pages/table.ts';
import { expect } from './support/fixtures.ts';
import { crash, SERVER_STOPS, test } from './support/killable.ts';

test('a round goes on after a kill, and its result leads to one whole replay', async ({ server, player }) => {
  const ana = await TablePage.sit(player, 'Ana', '#/conquista');
  await ana.forceSettings(server, { timeLimit: 0.15 });
  await ana.addBot('Easy');
  await expect(player.getByRole('region', { name: 'Map' })).toContainText('0.15 minutes');
  await ana.pressSpace();
  await expect(player.getByRole('timer', { name: 'Time left' })).toHaveText(/0:0[4-6]/);
  const canvas = await player.locator('.stage canvas').elementHandle();

  await crash(server, player);
  await server.start();
  await expect(player.getByRole('heading', { name: 'The server is back' })).toBeVisible();
  await ana.expectPhase('playing', 'finished');
  await expect(ana.result.getByRole('rowheader')).toHaveCount(2);
  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true);
  const ranking = await ana.result.getByRole('row').allTextContents();

  const opening = player.context().waitForEvent('page');
  await ana.result.getByRole('link', { name: 'Watch the replay' }).click();
  const replay = new ReplayPage(await opening);
  const clock = replay.page.getByRole('timer', { name: 'Time left' });
  await expect(replay.position).toHaveAttribute('max', '270');
  await replay.pauseAt(210);
  await expect(clock).toHaveText('0:02');
  await replay.page.keyboard.press('j');
  await expect(clock).toHaveText('0:07');
  await replay.page.keyboard.press('ArrowRight');
  await expect(replay.page.getByRole('region', { name: 'Watching' })).toContainText('Ana');
  await replay.position.press('End');
  await expect(replay.result.getByRole('row')).toHaveText(ranking);
  await replay.page.close();

  await ana.button('Back to the table').click();
  await expect(ana.player('Ana')).toBeVisible();
});

test('a recovered round says whom it waits for, and then takes inputs again', async ({ server, player }) => {
  const ana = await TablePage.sit(player, 'Ana', '#/raycast');
  const bea = await Program.connect(server, 'Bea');
  bea.toTable({ type: 'join' }, { game: 'raycast', match: 'main' });
  await expect(ana.player('Bea')).toBeVisible();
  await ana.forceSettings(server, { sight: 'all' });
  await expect(player.getByRole('region', { name: 'Map' })).toContainText('Everything');
  await ana.button('Start now').click();
  await expect(player.getByRole('timer', { name: 'Time left' })).toHaveText(/4:5[0-8]/);

  await crash(server, player);
  await server.start();
  await expect(player.getByText('Waiting for Bea…')).toBeVisible();
  await expect(player.getByText('Go!')).toHaveCount(0);
  const back = await Program.connect(server, 'Bea', bea.key);
  back.toTable({ type: 'join', feed: true }, bea.seatedAt);
  await expect(player.getByText('The round goes on from here.')).toBeVisible();
  await ana.expectPhase('playing');
  await player.keyboard.down('Space');
  const shots = (): number | undefined => (back.state as RaycastView | undefined)?.players[0]?.trigger.shots;
  await expect.poll(shots).toBeGreaterThan(0);
});

test('a result says when it is not saved yet, and an older Sala that it cannot take up the match', async ({
  newPlayer,
  dataFolder,
}) => {
  const options = { dataFolder, pageFolder: process.env.E2E_PAGE_FOLDER };
  let sala = await startTestSala(options);
  const database = new Sqlite(join(dataFolder, 'sala.db'));
  const page = await newPlayer({ ...SERVER_STOPS, baseURL: sala.url });
  try {
    const ana = await TablePage.sit(page, 'Ana', '#/conquista');
    await ana.forceSettings(sala, { timeLimit: 0.05 });
    await ana.addBot('Easy');
    await expect(page.getByRole('region', { name: 'Map' })).toContainText('0.05 minutes');
    await database.query('BEGIN IMMEDIATE');
    await ana.pressSpace();
    await expect(ana.result).toContainText('not saved yet');
    await database.query('ROLLBACK');
    await expect(ana.result.getByRole('link', { name: 'Watch the replay' })).toBeVisible();
    await ana.button('Back to the table').click();

    await sala.close();
    await expect(page.getByRole('dialog', { name: 'The host stopped' })).toContainText('is kept');
    await database.write([{ sql: "UPDATE checkpoints SET state_version = '99.1'" }]);
    sala = await startTestSala({ ...options, port: sala.port });
    await expect(page.getByRole('heading', { name: 'Sala changed version' })).toBeVisible();
  } finally {
    await page.close();
    await database.close();
    await sala.close();
  }
});

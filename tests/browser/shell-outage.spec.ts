// Losing an opponent or the server for good, and playing on without it.

import mqtt from 'mqtt';
import { HOLD_MS } from '#common/protocol/limits.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { ArcadePage } from './pages/arcade.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { TitlePage } from './pages/title.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const SERVER_STOPS = { ...SMALL, expectedErrors: /WebSocket/ };

test('an opponent who vanishes is counted down, and the result says that they had gone', async ({
  sala,
  newPlayer,
}) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const bea = await Program.connect(sala, 'Bea');
  bea.toTable({ type: 'join' }, { game: 'conquista', match: 'main' });
  await ana.forceSettings(sala, { timeLimit: 4 / 60 });
  await expect(ana.page.getByRole('region', { name: 'Map' })).toContainText('0.07 minutes');
  await expect(ana.player('Bea')).toBeVisible();
  await bea.vanish();
  await ana.button('Start now').click();
  await expect(ana.page.getByRole('heading', { name: 'Your opponent disconnected' })).toBeVisible();
  await expect(ana.result).toContainText('Bea had disconnected.');
});

test('someone who goes silent after the end is not said to have disconnected from the round', async ({
  sala,
  newPlayer,
}) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/noodle');
  const bea = await Program.connect(sala, 'Bea');
  bea.toTable({ type: 'join' }, { game: 'noodle', match: 'main' });
  await expect(ana.player('Bea')).toBeVisible();
  await ana.button('Start now').click();
  await expect(ana.result).toBeVisible();
  await bea.vanish();
  const onlooker = await mqtt.connectAsync(sala.mqttUrl);
  await onlooker.subscribeAsync('clients/noodle/players');
  await new Promise((resolve) =>
    onlooker.on('message', (_topic, view) => view.includes('heldFor":5') && resolve(view)),
  );
  await onlooker.endAsync();
  await expect(ana.result).not.toContainText('disconnected');
});

test('an opponent who stays away gives up the win', async ({ sala, newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const bea = await Program.connect(sala, 'Bea');
  bea.toTable({ type: 'join' }, { game: 'conquista', match: 'main' });
  await ana.button('Start now').click();
  await bea.vanish();
  await expect(ana.result).toContainText('You won because Bea left.', { timeout: 2 * HOLD_MS });
});

test('a server that comes back without the match is said to have restarted', async ({ sala, newPlayer }) => {
  const page = await newPlayer(SERVER_STOPS);
  await (await ArcadePage.enter(page, 'Ana')).create('Conquista');
  await expect(page.getByRole('region', { name: 'Map' }).getByRole('img')).toBeVisible();
  await sala.close();
  const again = await startTestSala({ port: sala.port, pageFolder: process.env.E2E_PAGE_FOLDER });
  try {
    await expect(page.getByRole('heading', { name: 'The server restarted' })).toBeVisible();
    await page.getByRole('button', { name: 'Next free table' }).click();
    await expect(new TablePage(page).players).toHaveText([/Ana/]);
  } finally {
    await page.close();
    await again.close();
  }
});

test('with the server gone, home leads to offline play, which pauses and has a rematch', async ({
  sala,
  newPlayer,
}) => {
  const page = await newPlayer(SERVER_STOPS);
  const title = await TitlePage.open(page, 'noodle');
  await page.getByRole('link', { name: 'All games' }).click();
  await new ArcadePage(page).typeName('Ana');
  await expect(page.getByRole('article').first()).toBeVisible();
  await sala.close();
  await page.getByRole('dialog').getByRole('link', { name: 'Play Noodle Run offline' }).click();
  await expect(title.item('Online')).toBeDisabled();
  await expect(title.item('Offline')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(title.item('Two players')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');

  const table = new TablePage(page);
  await table.expectPhase('playing');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog', { name: 'Paused' }).getByRole('button', { name: 'Keep playing' }).click();
  await expect(table.result.getByRole('rowheader')).toContainText(['Ana']);
  await table.pressSpace();
  await table.expectPhase('countdown');
  await table.button('Leave').click();
  await expect(title.item('Offline')).toBeVisible();
});

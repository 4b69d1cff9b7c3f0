// Around a round: its start and result, and every way of losing the server on the way.

import { HOLD_MS } from '#common/protocol/limits.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { linkTest as test } from './link/fixtures.ts';
import { ArcadePage } from './pages/arcade.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect } from './support/fixtures.ts';

const THREE_SECONDS = { timeLimit: 0.05 };

test('a name, a click and Space start a game against a bot, and leaving it asks first', async ({
  newPlayer,
}) => {
  const page = await newPlayer(SMALL);
  const arcade = new ArcadePage(page);
  const table = new TablePage(page);
  await page.goto('');
  await arcade.typeName('Ana');
  await arcade.card('Conquista').getByRole('button', { name: 'Play a bot' }).click();
  await expect(table.players).toHaveText([/Ana/, /Easy/]);
  await table.pressSpace();
  await table.expectPhase('playing');
  const { hash } = table;

  await page.goBack();
  await table.button('Keep playing').click();
  await expect.poll(() => table.hash).toBe(hash);
  await table.expectPhase('playing');
  await table.button('Leave').click();
  await table.button('Leave and forfeit').click();
  await expect(arcade.match('Main table').first()).toBeVisible();
  await expect(arcade.match('Ana')).toHaveCount(0);
});

test('the result stays while another gets ready, and Space plays again', async ({ sala, newPlayer }) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const bea = await TablePage.sit(await newPlayer(SMALL), 'Bea', '#/conquista');
  await ana.forceSettings(sala, THREE_SECONDS);
  await expect(bea.page.getByRole('region', { name: 'Map' })).toContainText('0.05 minutes');
  await ana.button('Start now').click();
  await bea.expectPhase('countdown', 'playing');
  await bea.page.keyboard.down('Space');

  await expect(ana.result.getByRole('rowheader')).toHaveText([/Ana/, /Bea/]);
  await expect(ana.result.getByRole('heading', { level: 1 })).toHaveText('A draw');
  await expect(ana.result.getByRole('columnheader', { name: 'Population' })).toBeVisible();
  // A key that is still down repeats.
  await expect(bea.readyButton).toBeEnabled();
  await bea.page.keyboard.down('Space');
  await bea.page.keyboard.up('Space');

  await ana.pressSpace();
  const rematch = bea.result.getByRole('list', { name: 'Rematch' }).getByRole('listitem');
  await expect(rematch).toHaveText(['Ana: Ready', 'Bea: Not ready']);
  await ana.button('Back to the table').click();
  await expect(ana.players).toHaveText([/Ana.*Ready/, /Bea.*Not ready/]);

  await bea.pressSpace();
  await Promise.all([ana, bea].map((table) => table.expectPhase('countdown', 'playing')));
});

test('a lost connection and a reload return to the same seat in a running round', async ({
  newPlayer,
  link,
}) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const page = await newPlayer({ ...SMALL, baseURL: link.url });
  const bea = await TablePage.sit(page, 'Bea', '#/conquista');
  await ana.button('Start now').click();
  await bea.expectPhase('playing');

  link.silence();
  await expect(page.getByRole('dialog', { name: 'Server offline' })).toBeVisible();
  await expect(ana.page.getByText(/Bea is disconnected, and has \d+ s/)).toBeVisible();
  await expect(ana.page.getByRole('heading', { name: 'Your opponent disconnected' })).toBeVisible();
  link.restore();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(ana.page.getByText('Bea is disconnected')).toHaveCount(0);

  await page.reload();
  await bea.expectPhase('playing');
  const late = await newPlayer(SMALL);
  await late.goto('?name=Cal#/conquista');
  await expect(late.getByRole('heading', { name: 'This round has begun' })).toBeVisible();

  await ana.button('Leave').click();
  await ana.button('Leave and forfeit').click();
  await expect(bea.result.getByRole('heading', { level: 1 })).toHaveText('You win!');
  await expect(bea.result).toContainText('You won because Ana left.');
  await expect(bea.result.getByRole('rowheader')).toHaveText([/Bea/, /Ana/]);
  await expect(bea.result.getByRole('link', { name: 'Find another opponent' })).toBeVisible();
  await bea.button('Back to the table').click();
  await expect(bea.players).toHaveText([/Bea/]);
});

test('the page says that the host stopped, and resumes when the server is back', async ({
  sala,
  newPlayer,
}) => {
  const page = await newPlayer({ ...SMALL, expectedErrors: /WebSocket/ });
  const table = await TablePage.sit(page, 'Ana', '#/conquista');
  await table.addBot('Easy');
  await expect(table.players).toHaveCount(2);
  // A download that the stop cut short would call for a reload instead.
  await expect(page.getByRole('region', { name: 'Map' }).getByRole('img')).toBeVisible();
  await sala.close();
  const notice = page.getByRole('dialog', { name: 'The host stopped the server' });
  await expect(notice).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(notice).toBeVisible();

  const again = await startTestSala({ port: sala.port, pageFolder: process.env.E2E_PAGE_FOLDER });
  try {
    await expect(table.players).toHaveText([/Ana/]);
    await expect(notice).toHaveCount(0);
    await expect(page.getByText('The server restarted, so this table begins afresh.')).toBeVisible();
  } finally {
    await page.close();
    await again.close();
  }
});

test('a player who is away for over a minute is told that the seat timed out', async ({
  sala,
  newPlayer,
  link,
}) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/conquista');
  const page = await newPlayer({ ...SMALL, baseURL: link.url });
  const bea = await TablePage.sit(page, 'Bea', '#/conquista');
  // It does nothing. A bot might end the round, and Bea would then find a free seat.
  (await Program.connect(sala, 'Cai')).toTable({ type: 'join' }, { game: 'conquista', match: 'main' });
  await expect(ana.players).toHaveCount(3);
  await ana.button('Start now').click();
  await bea.expectPhase('playing');

  link.silence();
  const notice = ana.page.getByRole('status').filter({ hasText: 'Bea' });
  await expect(notice).toBeVisible();
  await expect(notice).toHaveCount(0, { timeout: 2 * HOLD_MS });
  link.restore();
  await expect(page.getByRole('heading', { name: 'Your seat timed out' })).toBeVisible();
});

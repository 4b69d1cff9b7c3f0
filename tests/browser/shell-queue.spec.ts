// Play online: the wait, every way out of it, and the matched table.

import { ArcadePage } from './pages/arcade.ts';
import { Program } from './pages/program.ts';
import { QueuePage } from './pages/queue.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const PAIRS = { type: 'queue', game: 'noodle' };

test('the wait survives a reload, ends with Cancel or Back, and offers a bot after 10 s', async ({
  newPlayer,
}) => {
  const page = await newPlayer(SMALL);
  await page.clock.install();
  const arcade = await ArcadePage.enter(page, 'Ana');
  const queue = new QueuePage(page);
  const playOnline = arcade.card('Conquista').getByRole('link', { name: 'Play online' });
  await playOnline.click();
  await queue.expectWaiting();
  await page.goBack();
  await playOnline.click();
  await page.reload();
  await queue.expectWaiting();
  await page.getByRole('button', { name: 'Cancel' }).click();

  await playOnline.click();
  await expect(queue.search.getByRole('timer')).toHaveText(/^0:0[1-9]$/);
  const offer = queue.search.getByRole('button', { name: 'Play a bot' });
  await expect(offer).toHaveCount(0);
  await page.clock.runFor(10_000);
  await offer.click();
  await expect(new TablePage(page).players).toHaveText([/Ana/, /Easy/]);
  await page.goBack();
  await expect(playOnline).toBeVisible();
});

test('whoever cancels or leaves the page is not matched', async ({ sala, newPlayer }) => {
  const ana = await QueuePage.join(await newPlayer(SMALL), 'Ana', 'noodle');
  await ana.expectWaiting();
  await ana.page.keyboard.press('Escape');
  await expect(ana.search).toHaveCount(0);
  const bea = await QueuePage.join(await newPlayer(SMALL), 'Bea', 'noodle');
  await bea.expectWaiting();
  await bea.page.goto('about:blank');

  (await Program.connect(sala, 'Cal')).toLobby(PAIRS);
  await ana.page.goto('#/queue/noodle');
  await expect((await ana.matched()).players).toHaveText([/Cal/, /Ana/]);
});

test('a matched table counts down, and whoever is left alone is queued again', async ({
  sala,
  newPlayer,
}) => {
  const [bea, cal] = await Promise.all([Program.connect(sala, 'Bea'), Program.connect(sala, 'Cal')]);
  const queue = await QueuePage.join(await newPlayer(SMALL), 'Ana', 'noodle');
  await queue.expectWaiting();
  bea.toLobby(PAIRS);
  const table = await queue.matched();
  await expect(table.page.getByRole('timer')).toHaveText(/You have \d+ s to get ready/);
  await table.page.reload();
  await expect(table.players).toHaveText([/Ana/, /Bea/]);

  bea.toTable({ type: 'leave' });
  await expect(queue.search).toContainText('you are first in the queue');
  expect(table.hash).toBe('#/queue/noodle');
  cal.toLobby(PAIRS);
  await table.pressSpace();
  await expect(table.page.getByRole('timer')).toHaveText(/The others have \d+ s/);
  cal.toTable({ type: 'ready' });
  await table.expectPhase('countdown', 'playing');
});

test('a player who does not get ready is told so, and can queue again', async ({ sala, newPlayer }) => {
  (await Program.connect(sala, 'Bea')).toLobby({ type: 'queue', game: 'conquista' });
  const queue = await QueuePage.join(await newPlayer(SMALL), 'Ana', 'conquista');
  const table = await queue.matched();
  await expect(table.page.getByRole('heading', { name: 'You were not ready in time' })).toBeVisible();
  await table.button('Queue again').click();
  await queue.expectWaiting();
});

// The host's screen deals, starts, pauses and ends matches, and pupils' pages follow.

import type { Locator, Page } from '@playwright/test';
import { linkTest as test } from './link/fixtures.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ConsolePage, enrol, PUPILS } from './pages/console.ts';
import { QueuePage } from './pages/queue.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect } from './support/fixtures.ts';

const WAITS = 'The host will start this round.';
/** The middle of a small window, clear of the ping that a HUD keeps showing. */
const FIELD = { x: 0, y: 135, width: SMALL.viewport.width, height: 225 };

function paused(page: Page): Locator {
  return page.getByRole('dialog', { name: 'Paused' });
}

test('the host deals a table, and starts, pauses, resumes and ends it', async ({ newPlayer, sala }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const { page } = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
  await enrol(sala, ['Bruno', 'Carmen']);
  for (const name of ['Ana', 'Bruno']) await host.person(name).getByRole('checkbox').check();
  await host.deal('Conquista', 2, 'wait');
  await expect(new TablePage(page).players).toHaveCount(2);
  await expect(page.getByText(WAITS)).toBeVisible();
  await expect(host.person('Carmen')).toContainText('Lobby');

  await host.press('Start', host.match('Ana'));
  await host.press('Pause', host.match('Ana'));
  await expect(paused(page)).toBeVisible();
  await host.press('Resume', host.match('Ana'));
  await expect(paused(page)).toBeHidden();
  await host.press('End', host.match('Ana'));
  await host.confirm('End this match?', 'End');
  await expect(page.getByRole('heading', { name: 'The host ended this match' })).toBeVisible();
});

test('thirty pupils are dealt from wherever they are', async ({ newPlayer, sala }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  // Four games that draw in software leave this page few frames.
  host.page.setDefaultTimeout(180_000);
  const home = await ArcadePage.enter(await newPlayer(SMALL), 'Home');
  const queued = await QueuePage.join(await newPlayer(SMALL), 'Queued', 'conquista');
  const seated = await TablePage.sit(await newPlayer(SMALL), 'Seated', '#/noodle');
  const watching = await newPlayer(SMALL);
  await watching.goto('?name=Watching#/watch/conquista/main');
  const pages = [home.page, queued.page, seated.page, watching];
  await enrol(sala, PUPILS.slice(4));
  await expect(host.people).toHaveCount(30);
  await expect(host.person('Queued')).toContainText('Queue · Conquista');

  await host.prepareDeal('Conquista', '4');
  await expect(host.dialog.getByRole('status').getByRole('listitem')).toHaveText([
    '6 tables of 4',
    '2 tables of 3 with 1 bot',
  ]);
  await host.confirm('Deal into tables', 'Deal and wait');
  await expect(host.matches.filter({ hasText: /Table \d/ })).toHaveCount(8);
  for (const page of pages) {
    await expect(page.getByText(WAITS)).toBeVisible();
    await expect(new TablePage(page).players).toHaveCount(4);
  }

  await host.press('Start all');
  for (const page of pages) await new TablePage(page).expectPhase('countdown', 'playing');
  await host.press('Pause all');
  for (const page of pages) await expect(paused(page)).toBeVisible();
  await host.press('Resume all');
  for (const page of pages) await expect(paused(page)).toBeHidden();

  // Out of a running round, with no question about forfeiting.
  await host.deal('Conquista', 2, 'wait');
  for (const page of pages) await expect(new TablePage(page).players).toHaveCount(2);
  const opened = host.page.context().waitForEvent('page');
  await host.match('Home').last().getByRole('link', { name: 'Watch' }).click();
  await expect(new TablePage(await opened).player('Home')).toBeVisible();

  await host.press('End all');
  await host.confirm('End every match?', 'End all');
  for (const page of pages) await expect(page.getByText('The host ended this match')).toBeVisible();
});

test('a pupil whose link was dead during the deal finds the table', async ({ newPlayer, sala, link }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const page = await newPlayer({ ...SMALL, baseURL: link.url });
  await ArcadePage.enter(page, 'Ana');
  await host.person('Ana').getByRole('checkbox').check();
  link.silence();
  const lost = page.getByRole('dialog', { name: 'Server offline' });
  await host.deal('Conquista', 2, 'wait');
  await expect(lost).toBeVisible();
  link.restore();
  await expect(page.getByText(WAITS)).toBeVisible();
});

for (const game of ['Conquista', 'Fortaleza', 'Noodle Run']) {
  test(`${game} stands still in a pause, whatever is pressed, and then goes on`, async ({
    newPlayer,
    sala,
  }) => {
    const host = await ConsolePage.open(await newPlayer(), sala);
    const { page } = await ArcadePage.enter(await newPlayer(SMALL), 'Ana');
    const table = new TablePage(page);
    await expect(host.people).toHaveCount(1);
    await host.deal(game, 2, 'start');
    await table.expectPhase('playing');
    await expect(page.locator('canvas').first()).toBeVisible();
    await page.keyboard.down('ArrowRight');
    await host.press('Pause all');
    await expect(paused(page)).toBeVisible();

    await paused(page).evaluate((dialog) => dialog.style.setProperty('opacity', '0'));
    await expect(async () => {
      const before = await page.screenshot({ clip: FIELD });
      for (const key of ['Space', 'ArrowUp', 'Escape']) await page.keyboard.press(key, { delay: 100 });
      expect((await page.screenshot({ clip: FIELD })).equals(before)).toBe(true);
    }).toPass({ timeout: 30_000 });
    await expect(paused(page)).toBeVisible();

    await host.press('Resume all');
    await expect(page.getByRole('heading', { name: 'Get ready' })).toBeVisible();
    await table.expectPhase('playing');
  });
}

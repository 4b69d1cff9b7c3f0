// Reloads, second tabs and bad networks in the middle of a round, in each game.

import { expect } from '@playwright/test';
import { expectAudible, makeNoise, sendAway } from './link/absence.ts';
import { Duel } from './link/duel.ts';
import { fieldTest as test } from './link/fixtures.ts';
import { GAME_IDS } from './link/staging.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';

const BAD_LINK = { ...SMALL, expectedErrors: /WebSocket/ };

for (const game of GAME_IDS) {
  test(`${game}: a reload with the old socket open, and a duplicated tab, keep the one seat`, async ({
    venue,
    newPlayer,
    link,
  }) => {
    const duel = await Duel.seat(venue, game, await newPlayer(SMALL));
    const { page, table } = duel;
    await table.button('Start now').click();
    await table.expectPhase('countdown', 'playing');
    link.strand();
    await page.reload();
    await table.expectPhase('playing');
    await duel.expectPlayable();

    const { score } = duel;
    link.strand();
    await page.reload();
    await duel.expectUpToDate();
    expect(link.webSockets).toEqual({ dialled: 3, open: 3 });
    expect(duel.score).toBeGreaterThanOrEqual(score);
    await duel.expectConnected(true);
    await duel.expectPlayable();

    // A window that a page opens starts with a copy of its session storage, as a duplicate does.
    const [copy] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate(() => void window.open(location.href)),
    ]);
    await copy.getByRole('button', { name: 'Play here' }).click();
    await expect(page.getByRole('heading', { name: 'Opened elsewhere' })).toBeVisible();
    const second = new TablePage(copy);
    await second.expectPhase('playing');
    // Longer than a lost connection waits to be dialled again.
    await duel.playOn(2);
    await duel.expectConnected(true);
    expect(link.webSockets).toEqual({ dialled: 4, open: 4 });

    duel.rival.toTable({ type: 'leave' });
    await expect(second.result).toBeVisible();
    link.strand();
    await copy.reload();
    await expect(second.result.getByRole('heading', { level: 1 })).toHaveText('You win!');
  });

  test(`${game}: both ends tell a silence, either way or both, and play resumes in the present`, async ({
    venue,
    newPlayer,
    link,
  }) => {
    const duel = await Duel.seat(venue, game, await newPlayer(BAD_LINK));
    await duel.start();
    await duel.expectPlayable();
    await expectAudible(duel, venue.staging);

    const expectReturn = await sendAway(duel, async () => {
      link.silence();
      return () => link.restore();
    });
    await makeNoise([duel], venue.staging, 5);
    await expect(duel.offline).toBeVisible();
    await duel.expectConnected(false);
    await expectReturn();

    for (const direction of ['up', 'down'] as const) {
      link.silence([direction]);
      await expect(duel.offline).toBeVisible();
      await duel.expectConnected(false);
      link.restore();
      await expect(duel.offline).toHaveCount(0);
      await duel.expectConnected(true);
    }
    await duel.expectPlayable();
  });
}

test('a link that is slow, flaps, and then dies for another keeps one seat and one socket', async ({
  venue,
  newPlayer,
  link,
}) => {
  const duel = await Duel.seat(venue, 'raycast', await newPlayer(BAD_LINK));
  await duel.start();
  link.delay = 300;
  for (let flap = 0; flap < 3; flap++) {
    link.silence();
    await duel.playOn(1);
    link.restore();
    await duel.playOn(1);
    link.cut();
    await duel.playOn(1);
  }
  await duel.expectUpToDate();
  await duel.expectPlayable();
  await expect.poll(() => link.webSockets.open).toBe(1);

  // As when a laptop wakes on another network.
  link.strand();
  await expect(duel.offline).toBeVisible();
  await expect(duel.offline).toHaveCount(0);
  await duel.expectConnected(true);
  await duel.expectPlayable();
});

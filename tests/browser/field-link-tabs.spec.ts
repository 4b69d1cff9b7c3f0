// Tabs that are hidden, frozen or left, in a browser that really does those things to them.

import { expect } from '@playwright/test';
import { type Departure, expectAudible, makeNoise, sendAway } from './link/absence.ts';
import type { Desktop } from './link/desktop.ts';
import { Duel, type Venue } from './link/duel.ts';
import { fieldTest as test } from './link/fixtures.ts';
import { GAME_IDS } from './link/staging.ts';

function hiding(desktop: Desktop, { page }: Duel): Departure {
  const expectHidden = (): Promise<void> =>
    expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
  return async () => {
    await desktop.newTab();
    await expectHidden();
    return () => expectHidden().then(() => page.bringToFront());
  };
}

function freezing(desktop: Desktop, { page }: Duel): Departure {
  return async () => {
    await desktop.newTab();
    const thaw = await desktop.freeze(page);
    return () => Promise.all([thaw(), page.bringToFront()]);
  };
}

/** The last to start comes first, since its round is the shortest. */
async function playEachGame(venue: Venue, desktop: Desktop): Promise<Duel[]> {
  const duels: Duel[] = [];
  for (const game of GAME_IDS) {
    // The tabs of one origin would be one person, who has one seat.
    const url = venue.url.replace('127.0.0.1', `${game}.localhost`);
    const duel = await Duel.seat({ ...venue, url }, game, await desktop.newTab());
    await duel.start();
    await duel.expectPlayable();
    await expectAudible(duel, venue.staging);
    duels.unshift(duel);
  }
  return duels;
}

async function sendEachAway(duels: Duel[], how: (duel: Duel) => Departure): Promise<(() => Promise<void>)[]> {
  const returns = [];
  for (const duel of duels) {
    await duel.page.bringToFront();
    returns.push(await sendAway(duel, how(duel)));
  }
  return returns;
}

test('tabs hidden for 6 minutes keep their seats, and come back to the present in silence', async ({
  venue,
  desktop,
  link,
}) => {
  const duels = await playEachGame(venue, desktop);
  const returns = await sendEachAway(duels, (duel) => hiding(desktop, duel));
  await makeNoise(duels, venue.staging, 360);
  // A run lasts a minute, so that tab comes back to its result.
  expect(duels.map(({ view }) => view.phase)).toEqual(['finished', 'playing', 'playing']);
  for (const duel of duels) await duel.expectConnected(true);

  for (const [index, duel] of duels.entries()) {
    await returns[index]?.();
    if (duel.game === 'noodle') await expect(duel.table.result).toBeVisible();
    else await duel.expectPlayable();
  }
  expect(link.webSockets).toEqual({ dialled: 3, open: 3 });
});

test('tabs frozen for 30 s keep their seats and skip their backlogs, also when dropped meanwhile', async ({
  venue,
  desktop,
  link,
}) => {
  const duels = await playEachGame(venue, desktop);
  const returns = await sendEachAway(duels, (duel) => freezing(desktop, duel));
  await makeNoise(duels, venue.staging, 30);
  for (const duel of duels) await duel.expectConnected(false);
  for (const expectReturn of returns) await expectReturn();
  // Chromium may close a frozen tab's socket, which is then dialled again.
  expect(link.webSockets.open).toBe(3);

  for (const duel of duels.filter(({ game }) => game === 'raycast')) {
    await duel.page.bringToFront();
    const expectReturn = await sendAway(duel, freezing(desktop, duel));
    await makeNoise([duel], venue.staging, 6);
    link.cut();
    await expectReturn();
    await duel.expectPlayable();
  }
});

// Playwright cannot look into a page that the back/forward cache has restored, so the room is the judge.
test('Back, from another site, returns to the seat', async ({ venue, desktop }) => {
  const duel = await Duel.seat(venue, 'raycast', await desktop.newTab());
  await duel.start();
  await duel.page.goto(`${venue.sala.url}healthz`);
  await duel.expectConnected(false);
  await duel.page.evaluate(() => void setTimeout(() => history.back()));
  await duel.expectConnected(true);
  await duel.expectPlayable();
});

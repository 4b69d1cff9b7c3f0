// Fog and culling on the real page, and a replay through one seat's eyes.

import { ArcadePage } from './pages/arcade.ts';
import { ReplayPage } from './pages/replay.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

test("in fog a player knows only their own strength, a spectator nobody's, and the replay all or one side's", async ({
  sala,
  newPlayer,
}) => {
  const arcade = await ArcadePage.enter(await newPlayer(), 'Ana');
  const ana = await arcade.create('Conquista', { choices: ['Fog of war'] });
  await ana.forceSettings(sala, { timeLimit: 0.3 });
  await ana.addBot('Easy');
  const watcher = await newPlayer(SMALL);
  await watcher.goto(ana.hash.replace('#/', '#/watch/'));
  await ana.button('Start now').click();
  const strengths = (page) => page.getByRole('list', { name: 'Each player’s population' }).locator('b');
  await expect(strengths(ana.page)).toHaveText([/\d/, '?']);
  await expect(strengths(watcher)).toHaveText(['?', '?']);
  await expect(watcher.getByText('You see only what every player does')).toBeVisible();
  await watcher.close();

  await ana.page.goto(await ana.result.getByRole('link', { name: 'Watch the replay' }).getAttribute('href'));
  await new ReplayPage(ana.page).pauseAt(200);
  await expect(strengths(ana.page)).toHaveText([/\d/, /\d/]);
  await ana.page.getByLabel('Whose view').selectOption('As Bolt saw it');
  await expect(strengths(ana.page)).toHaveText(['?', /\d/]);
});

test("Fortaleza's scoreboard has those out of sight, and its replay follows one seat's view", async ({
  sala,
  newPlayer,
}) => {
  const ana = await TablePage.sit(await newPlayer(SMALL), 'Ana', '#/raycast');
  await ana.startShortRound(sala, 8);
  await ana.expectPhase('playing');
  await ana.page.keyboard.down('Tab');
  await expect(ana.page.getByRole('table', { name: 'Scores' }).getByRole('rowheader')).toHaveCount(2);
  await ana.page.keyboard.up('Tab');

  await ana.page.goto(await ana.result.getByRole('link', { name: 'Watch the replay' }).getAttribute('href'));
  await new ReplayPage(ana.page).pauseAt(30);
  await ana.page.getByLabel('Whose view').selectOption('As Bea saw it');
  await expect(ana.page.getByRole('region', { name: 'Watching' })).toContainText('Bea');
});

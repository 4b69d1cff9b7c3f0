// The map editor's frame, and Conquista's workspace in it.

import { parse } from 'yaml';
import { startTestSala } from '../support/start-test-sala.ts';
import { Battlefield } from './conquista/battlefield.ts';
import { drawDuel, WEST } from './conquista/map-table.ts';
import { ArcadePage } from './pages/arcade.ts';
import { EditorPage } from './pages/editor.ts';
import { TablePage } from './pages/table.ts';
import { expect, test } from './support/fixtures.ts';

const REFUSED = /status of 409/;

test('a map is drawn, undone, downloaded, reopened and published, and a second page plays on it', async ({
  newPlayer,
}) => {
  const guest = await ArcadePage.enter(await newPlayer({ viewport: { width: 800, height: 600 } }), 'Bea');
  await guest.card('Conquista').getByRole('button', { name: 'Create a match' }).click();

  const page = await newPlayer();
  const { editor, table } = await drawDuel(page, 'Río Bravo');
  await table.drop('Town', { x: 400, y: 200 });
  await table.drag({ x: 400, y: 200 }, { x: 450, y: 150 });
  await table.panel('Selection').getByLabel('Population').fill('33');
  await table.click(WEST);
  await table.drop('Citadel', { x: 610, y: 390 });
  await expect(table.panel('Size')).toContainText('5 cities');
  await page.keyboard.press('Control+z');
  await expect(table.panel('Fairness').getByRole('status')).toHaveText('Fair');

  const file = await editor.download(() => page.keyboard.press('Control+s'));
  expect(file.name).toBe('río-bravo.yaml');
  expect(parse(file.text).cities).toEqual([
    { x: 200, y: 400, start: true },
    { x: 1000, y: 400, start: true },
    { x: 450, y: 150, level: 3, population: 33 },
    { x: 750, y: 650, level: 3, population: 33 },
  ]);

  await editor.button('New map').click();
  await editor.answer('New Conquista map');
  await expect(table.panel('Size')).toContainText('0 cities');
  await editor.pick(file);
  await expect(editor.nameField).toHaveValue('Río Bravo');
  expect(await editor.download()).toEqual(file);

  await editor.publish();
  const choice = guest.page.getByRole('dialog').locator('label', { hasText: 'Río Bravo' });
  await choice.click();
  await expect(choice.locator('canvas')).toBeVisible();
  await guest.page.getByRole('button', { name: 'Create', exact: true }).click();
  const match = new TablePage(guest.page);
  await match.addBot('Easy');
  await expect(guest.page.getByRole('img', { name: /Río Bravo.* 4 / })).toBeVisible();
  await match.pressSpace();
  await match.expectPhase('playing');
  await new Battlefield(guest.page, parse(file.text)).expectShown();
});

test('an unplayable draft outlasts a reload and its tab, and is not replaced without asking', async ({
  newPlayer,
}) => {
  const page = await newPlayer();
  const { editor, table } = await drawDuel(page, 'Muddle');
  await editor.button('No symmetry').click();
  await table.drop('Hamlet', { x: 210, y: 410 });
  await page.reload();
  await expect(editor.button('Test')).toBeDisabled();
  await editor.findings.getByRole('button', { name: /City 2 hides city 0/ }).click();
  await expect(table.panel('Selection')).toContainText('City 2 at 210, 410');

  const later = new EditorPage(await page.context().newPage());
  await page.close();
  await later.page.goto('#/editor');
  await later.page.getByRole('button', { name: /^Muddle/ }).click();
  for (const [answer, name] of [
    ['Cancel', 'Muddle'],
    ['Discard them', 'Classic'],
  ] as const) {
    await later.button('Open a map').click();
    await later.dialog.getByRole('button', { name: /^Classic/ }).click();
    await later.answer(answer);
    await expect(later.nameField).toHaveValue(name);
  }
});

test('a bad file is told by line and column, and a storage that is full is told too', async ({
  newPlayer,
}) => {
  const page = await newPlayer();
  const { editor } = await drawDuel(page, 'Kept');
  await editor.drop({ name: '<b>.yaml', text: 'game: conquista\nsize: [900, wide]\ncities: []\n' });
  await expect(editor.dialog).toContainText('<b>.yaml');
  await expect(editor.dialog.getByRole('listitem')).toHaveText([/Line 2, column 13.*height.*wide/]);
  await editor.answer('Close');
  await expect(editor.nameField).toHaveValue('Kept');

  await page.evaluate(() => {
    for (let size = 2 ** 23, item = 0; size >= 1; item++) {
      try {
        localStorage.setItem(String(item), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await editor.rename('Kept, under a much longer name');
  await expect(page.getByRole('alert')).toContainText('storage is full or blocked');
});

test('a test needs no server, and returns to the map with its history', async ({ newPlayer, sala }) => {
  const page = await newPlayer({
    viewport: { width: 960, height: 600 },
    expectedErrors: /WebSocket|ERR_CONNECTION/,
  });
  const { editor, table } = await drawDuel(page, 'Trial');
  await editor.button('Test').click();
  await new TablePage(page).expectPhase('countdown', 'playing');
  await expect(page.getByRole('img', { name: 'The battlefield' }).locator('canvas')).toBeVisible();
  await sala.close();
  await new TablePage(page).expectPhase('playing');
  await editor.leaveTest();
  await editor.undoButton.click();
  await expect(table.panel('Size')).toContainText('0 cities');
  await page.keyboard.press('Control+Shift+z');
  await expect(table.panel('Size')).toContainText('2 cities');
});

test('only its author updates a published map or takes it down, and can host it at once', async ({
  newPlayer,
}) => {
  const { editor } = await drawDuel(await newPlayer(), 'Mine');
  await editor.publish();
  await editor.answer('Close');

  const { editor: rival } = await drawDuel(await newPlayer({ expectedErrors: REFUSED }), 'mine');
  await rival.button('Publish').click();
  await rival.answer('Publish');
  await expect(rival.dialog.getByRole('alert')).toContainText('Someone else has published');

  await editor.button('Publish').click();
  await editor.answer('Update');
  await editor.answer('Take down');
  await editor.answer('Take it down');
  await expect(editor.dialog.getByRole('listitem')).toHaveCount(0);

  await rival.answer('Publish');
  const table = await rival.host('Ana');
  await expect(table.page.getByRole('region', { name: 'Map' })).toContainText('mine');
});

test('where the host has turned publishing off, the editor says so instead of offering it', async ({
  newPlayer,
}) => {
  const closed = await startTestSala({ publish: false, pageFolder: process.env.E2E_PAGE_FOLDER });
  try {
    const page = await newPlayer({ baseURL: closed.url });
    const editor = await EditorPage.begin(page, 'Conquista');
    await expect(page.getByText('The host has turned publishing off.')).toBeVisible();
    await expect(editor.button('Publish')).toHaveCount(0);
    await page.close();
  } finally {
    await closed.close();
  }
});

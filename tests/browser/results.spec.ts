// What a result says of those who came and went, and an idle seat's last minute.

import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startTestSala } from '../support/start-test-sala.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const RELEASE = new URL('../upgrade/fixtures/release-0.1.0', import.meta.url).pathname;

test('a leaver keeps a line of their own, in the order of the Tab board, and the result says why it is unrated', async ({
  sala,
  newPlayer,
}) => {
  const page = await newPlayer(SMALL);
  const address = { game: 'raycast', match: 'main' };
  const ana = await TablePage.sit(page, 'Ana', '#/raycast');
  await ana.forceSettings(sala, { lives: 'unlimited', timeLimit: 0.2 });
  const [bea, cy, di] = await Promise.all(['Bea', 'Cy', 'Di'].map((name) => Program.connect(sala, name)));
  for (const guest of [bea, cy]) guest.toTable({ type: 'join' }, address);
  await expect(ana.players).toHaveCount(3);
  await ana.button('Start now').click();
  await ana.expectPhase('playing');
  bea.toTable({ type: 'leave' });
  await page.keyboard.down('Tab');
  const board = page.getByRole('table', { name: 'Scores' });
  await expect(board).toContainText('Player who left');
  di.toTable({ type: 'join' }, address);
  await expect(board).toContainText('Di');
  await expect(board).toContainText('then kills, then treasure, then fewer deaths');
  const order = await board.getByRole('rowheader').allTextContents();
  await page.keyboard.up('Tab');

  await expect(ana.result.getByRole('rowheader')).toHaveText([...order, 'Bea']);
  await expect(ana.result.getByRole('row', { name: /Bea/ }).getByRole('img', { name: 'Left' })).toBeVisible();
  await expect(ana.result).toContainText('Not rated: it had less than a minute to run.');

  cy.toTable({ type: 'ready' });
  await expect(ana.result.getByRole('timer')).toHaveText(/You have \d+ s to get ready/);
  await page.goto('#/history');
  await expect(page.getByRole('listitem').filter({ hasText: 'Bea' })).toContainText('Not rated');
});

test('whoever keeps a ready player waiting sees the time run out, and can sit down again', async ({
  sala,
  newPlayer,
}) => {
  const page = await newPlayer(SMALL);
  const ana = await TablePage.sit(page, 'Ana', '#/conquista');
  const bea = await Program.connect(sala, 'Bea');
  for (const type of ['join', 'ready']) bea.toTable({ type }, { game: 'conquista', match: 'main' });
  await expect(page.getByRole('timer')).toHaveText(/You have \d+ s to get ready/);
  await expect(ana.button('Start now')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'You were not ready in time' })).toBeVisible({
    timeout: 120_000,
  });
  await page.getByRole('button', { name: /again/ }).click();
  await expect(ana.player('Ana')).toBeVisible();
});

for (const game of ['conquista', 'raycast', 'noodle']) {
  test(`a round of ${game} that the release saved plays on to its result`, async ({ newPlayer }, {
    outputDir,
  }) => {
    const seen = JSON.parse(await readFile(`${RELEASE}.json`, 'utf8'));
    const { name, key, match, names } = seen.find((one) => one.name === `Playing-${game}`);
    await mkdir(outputDir, { recursive: true });
    await copyFile(`${RELEASE}.db`, join(outputDir, 'sala.db'));
    const sala = await startTestSala({ dataFolder: outputDir, pageFolder: process.env.E2E_PAGE_FOLDER });
    const page = await newPlayer({ ...SMALL, baseURL: sala.url });
    try {
      await page.addInitScript((own) => sessionStorage.setItem('sala.key', own), key);
      await page.goto(`?name=${name}#/${game}/${match}`);
      const { result } = new TablePage(page);
      await expect(result).toBeVisible({ timeout: 120_000 });
      for (const player of names) await expect(result.getByRole('rowheader', { name: player })).toBeVisible();
      await expect(result.getByRole('link', { name: 'Watch the replay' })).toBeVisible();
    } finally {
      await page.close();
      await sala.close();
    }
  });
}

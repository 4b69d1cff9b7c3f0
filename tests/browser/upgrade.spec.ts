// The host upgrades Sala while a page is open.

import { cp, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { startTestSala } from '../support/start-test-sala.ts';
import { ArcadePage } from './pages/arcade.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const PLAYER = { ...SMALL, expectedErrors: /WebSocket/ };
const BUILD = /(?<=name="sala-build" content=")\w+/;

/** A copy of the page as another build of the same version, in which every script has a new name. */
async function nextBuild(folder: string): Promise<string> {
  await cp(process.env.E2E_PAGE_FOLDER ?? '', folder, { recursive: true });
  const scripts = (await readdir(join(folder, 'assets'))).filter((name) => name.endsWith('.js'));
  const names = new RegExp(scripts.join('|'), 'g');
  for (const file of ['index.html', ...scripts.map((name) => join('assets', name))]) {
    const content = await readFile(join(folder, file), 'utf8');
    await writeFile(join(folder, file), content.replace(names, 'next-$&').replace(BUILD, 'next'));
  }
  for (const name of scripts)
    await rename(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
  return folder;
}

function buildIn(page: Page): ReturnType<Page['locator']> {
  return page.locator('meta[name="sala-build"]');
}

test('the page reloads itself, and the player is seated again', async ({ sala, newPlayer }, {
  outputDir,
}) => {
  const page = await newPlayer(PLAYER);
  const table = await TablePage.sit(page, 'Ana', '#/conquista');
  const pageFolder = await nextBuild(join(outputDir, 'page'));
  await page.waitForLoadState('networkidle');
  await sala.close();
  const next = await startTestSala({ port: sala.port, pageFolder });
  try {
    await expect(buildIn(page)).toHaveAttribute('content', 'next');
    await expect(table.players).toHaveText([/Ana/]);
  } finally {
    await page.close();
    await next.close();
  }
});

test('if the reload brings the old page back, it reloads once and then says so', async ({ newPlayer }) => {
  const page = await newPlayer(SMALL);
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await page.route('**/api/server', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), build: 'next' } });
  });
  await page.goto('./');
  await expect(page.getByRole('alert').filter({ hasText: 'The host has updated Sala' })).toBeVisible();
  expect(loads).toBe(2);
});

test('a part of the page that has gone with its build is got by a reload', async ({ newPlayer }, {
  outputDir,
}) => {
  const pageFolder = join(outputDir, 'page');
  await cp(process.env.E2E_PAGE_FOLDER ?? '', pageFolder, { recursive: true });
  const sala = await startTestSala({ pageFolder });
  const page = await newPlayer({
    ...SMALL,
    baseURL: sala.url,
    expectedErrors: /404/,
    expectedFailure: /dynamically imported module/,
  });
  try {
    await ArcadePage.enter(page, 'Ana');
    await page.waitForLoadState('networkidle');
    await nextBuild(pageFolder);
    await page.getByRole('link', { name: 'History' }).click();
    await expect(page.getByRole('heading', { name: 'Nothing played yet' })).toBeVisible();
    await expect(buildIn(page)).toHaveAttribute('content', 'next');
  } finally {
    await page.close();
    await sala.close();
  }
});

test('the editor is not reloaded under its user', async ({ sala, newPlayer }, { outputDir }) => {
  const page = await newPlayer(PLAYER);
  await page.goto('#/editor');
  const pageFolder = await nextBuild(join(outputDir, 'page'));
  await page.waitForLoadState('networkidle');
  await sala.close();
  const next = await startTestSala({ port: sala.port, pageFolder });
  try {
    const notice = page.getByRole('alert').filter({ hasText: 'The host has updated Sala' });
    await notice.getByRole('button', { name: 'Reload' }).click();
    await expect(buildIn(page)).toHaveAttribute('content', 'next');
  } finally {
    await page.close();
    await next.close();
  }
});

// Fixtures for tests that `kill -9` the real process.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { SMALL } from '../pages/viewport.ts';
import { test as base, expect } from './fixtures.ts';
import { SalaProcess } from './sala-process.ts';

export const SERVER_STOPS = { ...SMALL, expectedErrors: /WebSocket|net::ERR_/ };

export const test = base.extend<{ dataFolder: string; server: SalaProcess; player: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
  dataFolder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'sala-data-'));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
  server: async ({ dataFolder }, use) => {
    const server = new SalaProcess(dataFolder);
    await server.start();
    await use(server);
    await server.kill();
  },
  player: async ({ server, newPlayer }, use) => {
    const page = await newPlayer({ ...SERVER_STOPS, baseURL: server.url });
    await use(page);
    await page.context().close();
  },
});

export async function crash(server: SalaProcess, page: Page): Promise<void> {
  await server.kill();
  await expect(page.getByRole('dialog', { name: 'Server offline' })).toContainText('is kept');
}

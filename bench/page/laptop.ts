// A cheap laptop with an empty cache, and a Sala on loopback that serves it the built page.

import { fileURLToPath } from 'node:url';
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { pino } from 'pino';
import type { Game } from '#common/game/contract.ts';
import { chromiumLaunchOptions } from '#tests/browser/support/chromium.ts';
import { IDLE_METER } from '#tests/support/idle-meter.ts';
import { startTestSala, type TestSala } from '#tests/support/start-test-sala.ts';

const SCREEN = { width: 1366, height: 768 };

export interface Choices {
  /** The only game to time. */
  readonly game?: string;
  readonly slowdown: number;
}

export interface Laptop {
  readonly sala: TestSala;
  readonly page: Page;
  readonly devtools: CDPSession;
}

/** An error in the page fails the work, since a broken page would look cheap. */
export async function withLaptop<T>(
  games: readonly Game[],
  work: (laptop: Laptop) => Promise<T>,
): Promise<T> {
  const { args = [], executablePath } = chromiumLaunchOptions();
  // The probe watches the Canvas renderer, so a machine that has a graphics card does without it.
  const browser = await chromium.launch({ executablePath, args: [...args, '--disable-gpu'] });
  const pageFolder = fileURLToPath(new URL('../../dist/page', import.meta.url));
  // With no meter, a busy machine never makes the server end a match.
  const sala = await startTestSala({ games, pageFolder, meter: IDLE_METER, log: pino({ level: 'error' }) });
  try {
    // As on a LAN, the origin is insecure, and so gets gzip and not brotli.
    const baseURL = `http://game.test:${sala.port}/`;
    const page = await browser.newPage({ baseURL, viewport: SCREEN, locale: 'en-US' });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const result = await work({ sala, page, devtools: await page.context().newCDPSession(page) });
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    await browser.close();
    await sala.close();
  }
}

export async function slowDown({ devtools }: Laptop, rate: number): Promise<void> {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
}

/** Before the page is opened. */
export async function addProbe({ page }: Laptop): Promise<void> {
  await page.addInitScript({ path: fileURLToPath(new URL('probe.js', import.meta.url)) });
}

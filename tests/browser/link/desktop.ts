// A Chromium that treats its tabs as a player's does. The one that Playwright launches keeps every tab
// visible and unthrottled, and has no back/forward cache.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect, type Page } from '@playwright/test';
import { SMALL } from '../pages/viewport.ts';
import { chromiumLaunchOptions } from '../support/chromium.ts';
import { relayDevTools } from './devtools-relay.ts';

export interface Desktop {
  /** It opens in front, and so hides the others. */
  newTab(): Promise<Page>;
  /** Stops a hidden tab's timers, frames, workers and messages. Returns the way to thaw it. */
  freeze(tab: Page): Promise<() => Promise<void>>;
  /** Resolves to the pages' uncaught errors. */
  close(): Promise<string[]>;
}

export async function startDesktop(): Promise<Desktop> {
  const { executablePath = 'chromium', args = [] } = chromiumLaunchOptions();
  const profile = await mkdtemp(join(tmpdir(), 'sala-profile-'));
  const flags = [
    '--headless',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    '--disable-dev-shm-usage',
    '--mute-audio',
    '--accept-lang=en-US',
    ...args,
  ];
  const child = spawn(
    executablePath,
    [...flags, '--remote-debugging-port=0', `--user-data-dir=${profile}`, 'about:blank'],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  const ended = once(child, 'exit');
  // Should the start fail, nobody gets to call `close`.
  process.once('exit', () => child.kill());
  const endpoint = await new Promise<string>((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => {
      const [, url] = /DevTools listening on (\S+)/.exec(line) ?? [];
      if (url) resolve(url);
    });
    ended.then(([code]) => reject(new Error(`Chromium ended with code ${code} before it listened.`)), reject);
  });
  const relay = await relayDevTools(endpoint);
  const browser = await chromium.connectOverCDP(relay.endpoint, { noDefaults: true });
  const [context] = browser.contexts();
  if (!context) throw new Error('Chromium has no default context.');
  const errors: string[] = [];
  context.on('weberror', (failure) => errors.push(failure.error().stack ?? failure.error().message));

  return {
    async newTab() {
      const tab = await context.newPage();
      await tab.setViewportSize(SMALL.viewport);
      return tab;
    },
    async freeze(tab) {
      const session = await context.newCDPSession(tab);
      const frozen = await tab.evaluateHandle(() => {
        const seen = { freeze: false };
        document.addEventListener('freeze', () => Object.assign(seen, { freeze: true }));
        return seen;
      });
      await session.send('Page.setWebLifecycleState', { state: 'frozen' });
      // The browser answers before the page has stopped. A debugger can still read a frozen one.
      await expect.poll(() => frozen.jsonValue()).toEqual({ freeze: true });
      return async () => void (await session.send('Page.setWebLifecycleState', { state: 'active' }));
    },
    async close() {
      child.kill();
      await ended;
      relay.close();
      await rm(profile, { recursive: true, force: true, maxRetries: 10 });
      return errors;
    },
  };
}

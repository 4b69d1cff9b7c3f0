// Starts each browser behind its WebDriver server. Playwright drives only its own builds of Firefox and WebKit.

import { Builder, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { Child } from '../../support/child.ts';
import { findProgram, freePort } from '../../support/system.ts';
import { chromiumLaunchOptions } from '../support/chromium.ts';
import { findFirefox, findGeckodriver, findMiniBrowser } from './programs.ts';

const START_MS = 60_000;

/** Each server listens on loopback unless it is told otherwise. */
const ENGINES = {
  Chromium() {
    const { executablePath: binary, args = [] } = chromiumLaunchOptions();
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    return {
      server: findProgram('chromedriver'),
      browserName: 'chrome',
      'goog:chromeOptions': { binary, args: [...args, ...asRoot, '--headless', '--accept-lang=en-US'] },
    };
  },
  Firefox: () => ({
    server: findGeckodriver(),
    browserName: 'firefox',
    'moz:firefoxOptions': {
      binary: findFirefox(),
      args: ['-headless'],
      prefs: { 'intl.accept_languages': 'en-US' },
    },
  }),
  WebKit: () => ({
    server: findProgram('WebKitWebDriver'),
    browserName: 'MiniBrowser',
    'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] },
  }),
};

export type Engine = keyof typeof ENGINES;

export async function withBrowser(engine: Engine, use: (driver: WebDriver) => Promise<void>): Promise<void> {
  const { server, ...capabilities } = ENGINES[engine]();
  if (!server)
    throw new Error(`${engine} has no WebDriver server here. \`npm run test:long\` says what to install.`);
  const children: Child[] = [];
  let driver: WebDriver | undefined;
  try {
    let settings = {};
    // WebKitGTK has no headless mode.
    if (engine === 'WebKit') {
      const screen = new Child([
        'Xvfb',
        '-displayfd',
        '1',
        '-screen',
        '0',
        '1280x900x24',
        '-nolisten',
        'tcp',
      ]);
      children.push(screen);
      const [, display] = await screen.printed(/^(\d+)\n/m);
      settings = { DISPLAY: `:${display}`, GDK_BACKEND: 'x11', LC_ALL: 'C.UTF-8' };
    }
    const port = await freePort();
    children.unshift(new Child([server, `--port=${port}`], settings));
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, START_MS);
    driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    await use(driver);
  } finally {
    await driver?.quit().catch(() => undefined);
    for (const child of children) child.signal('SIGTERM');
  }
}

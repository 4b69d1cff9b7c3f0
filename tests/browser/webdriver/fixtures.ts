// What a test in any engine starts from: a browser, and servers whose pages must stay free of errors.

import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startTestSala, type TestSala } from '../../support/start-test-sala.ts';
import { type Engine, withBrowser } from './engines.ts';
import { Visitor } from './visitor.ts';

interface Fixtures {
  /** Set with `test.use({ engine })`. */
  engine: Engine;
  visitor: Visitor;
  /** Starts a server for the visitor, and stops it after the test. */
  serve: (options?: Parameters<typeof startTestSala>[0]) => Promise<TestSala>;
}

/** It runs in the page, before the page's own scripts. WebDriver itself tells of no error. The list outlasts a reload. */
function noteErrors(): void {
  const note = (what: unknown): void =>
    sessionStorage.setItem('errors', `${sessionStorage.getItem('errors') ?? ''}${what}\n`);
  // A file that fails to load fires an event that does not bubble.
  addEventListener(
    'error',
    ({ message, error, target }) =>
      note(message ? `${message} ${error?.stack}` : `${target.src ?? target.href} did not load`),
    true,
  );
  addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', (event) =>
    note(`${event.violatedDirective}: ${event.blockedURI}`),
  );
  console.error = (...parts) => note(parts.join(' '));
  sessionStorage.setItem('errors', sessionStorage.getItem('errors') ?? '');
}

async function copyPageWithNotes(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'sala-page-'));
  await cp(process.env.E2E_PAGE_FOLDER ?? '', folder, { recursive: true });
  await writeFile(join(folder, 'note-errors.js'), `(${noteErrors})();`);
  const html = await readFile(join(folder, 'index.html'), 'utf8');
  await writeFile(
    join(folder, 'index.html'),
    html.replace('<script', '<script src="note-errors.js"></script>$&'),
  );
  return folder;
}

export const test = base.extend<Fixtures>({
  engine: ['Chromium', { option: true }],

  visitor: async ({ engine }, use) => {
    base.skip(engine === 'WebKit' && process.platform !== 'linux', 'WebKitGTK needs Linux.');
    await withBrowser(engine, async (driver) => {
      const visitor = new Visitor(driver, engine);
      await visitor.resize(900, 560);
      await use(visitor);
    });
  },

  serve: async ({ visitor }, use, info) => {
    const pageFolder = await copyPageWithNotes();
    const servers: TestSala[] = [];
    await use(async (options) => {
      const sala = await startTestSala({ ...options, pageFolder });
      servers.push(sala);
      return sala;
    });
    try {
      if (info.status !== info.expectedStatus) await visitor.photograph(info.outputPath('failure.png'));
      const errors = await visitor.driver.executeScript(() => sessionStorage.getItem('errors'));
      expect(errors, 'errors in the page').toBe('');
    } finally {
      await Promise.all(servers.map((sala) => sala.close()));
      await rm(pageFolder, { recursive: true });
    }
  },
});

export { expect };

// The usual fixtures, and a link to the server that a test can spoil.

import { startTestSala } from '../../support/start-test-sala.ts';
import { test as base } from '../support/fixtures.ts';
import { type Desktop, startDesktop } from './desktop.ts';
import type { Venue } from './duel.ts';
import { LinkProxy } from './proxy.ts';
import { Staging } from './staging.ts';

/** Open a page at `link.url` to put it behind the proxy. */
export const linkTest = base.extend<{ link: LinkProxy }>({
  // Automatic, so that it outlasts the pages, which would complain of its going.
  link: [
    async ({ sala }, use) => {
      const link = await LinkProxy.start(sala.port);
      await use(link);
      await link.close();
    },
    { auto: true },
  ],
});

/** The same, with staged games. */
export const fieldTest = linkTest.extend<{ staging: Staging; venue: Venue; desktop: Desktop }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  staging: ({}, use) => use(new Staging()),
  sala: async ({ staging }, use) => {
    const sala = await startTestSala({ games: staging.games, pageFolder: process.env.E2E_PAGE_FOLDER });
    await use(sala);
    await sala.close();
  },
  venue: ({ sala, staging, link }, use) => use({ sala, staging, url: link.url }),
  desktop: async ({ link: _outlastsIt }, use) => {
    const desktop = await startDesktop();
    await use(desktop);
    base.expect(await desktop.close(), 'errors in the pages').toEqual([]);
  },
});

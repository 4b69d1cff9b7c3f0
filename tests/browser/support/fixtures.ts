// What every browser test starts from: a server of its own, and players whose pages must stay free of errors.

import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import type { Game } from '#common/game/contract.ts';
import { games } from '#common/games/index.ts';
import type { Meter } from '#room/match/load/meter.ts';
import { startTestSala, type TestSala } from '../../support/start-test-sala.ts';

interface PlayerOptions extends BrowserContextOptions {
  /** Console errors that the test brings about on purpose, as by stopping the server. */
  readonly expectedErrors?: RegExp;
  /** Likewise, the message of an uncaught exception. */
  readonly expectedFailure?: RegExp;
}

interface Fixtures {
  /** Set with `test.use({ mapsFolder })`. */
  mapsFolder: string | undefined;
  /** Set with `test.use({ variant })`. The server plays it in place of the game with the same id. */
  variant: Game | undefined;
  /** Set with `test.use({ password })`. */
  password: string | undefined;
  /** Set with `test.use({ meter })`. */
  meter: Meter | undefined;
  /** `sala.close()` stops it early, as Ctrl+C would. */
  sala: TestSala;
  /** A blank page in a browser context of its own. Relative addresses lead to `sala`. */
  newPlayer: (options?: PlayerOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  mapsFolder: [undefined, { option: true }],
  variant: [undefined, { option: true }],
  password: [undefined, { option: true }],
  meter: [undefined, { option: true }],

  sala: async ({ mapsFolder, variant, password, meter }, use) => {
    const sala = await startTestSala({
      games: games.map((game) => (game.id === variant?.id ? variant : game)),
      mapsFolder,
      password,
      meter,
      pageFolder: process.env.E2E_PAGE_FOLDER,
    });
    await use(sala);
    await sala.close();
  },

  newPlayer: async ({ browser, sala }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];

    await use(async ({ expectedErrors, expectedFailure, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: sala.url, ...options });
      contexts.push(context);
      context.on('weberror', (failure) => {
        const { message, stack } = failure.error();
        if (!expectedFailure?.test(message)) errors.push(stack || message);
      });
      context.on('console', (message) => {
        const line = `${message.text()} (${message.location().url})`;
        if (message.type() === 'error' && !expectedErrors?.test(line)) errors.push(line);
      });
      // The console does not hear of a violation whose exception is caught, as a probe for `eval` is.
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
          console.error(`${sourceFile} broke the policy's ${violatedDirective} with ${blockedURI}`),
        ),
      );
      return context.newPage();
    });

    await Promise.all(contexts.map((context) => context.close()));
    expect(errors, 'errors in the pages').toEqual([]);
  },
});

export { expect };

// The big screen.

import { expect, type Locator, type Page } from '@playwright/test';

export class TvPage {
  readonly page: Page;
  readonly screen: Locator;
  readonly join: Locator;
  readonly leaders: Locator;

  constructor(page: Page) {
    this.page = page;
    this.screen = page.getByRole('main');
    this.join = page.getByRole('region', { name: 'Scan to play' });
    this.leaders = page.getByRole('region', { name: 'Standings' }).getByRole('listitem');
  }

  async expectShowing(phase: 'attract' | 'waiting' | 'playing' | 'finished', words = ''): Promise<void> {
    await expect(this.screen.and(this.page.locator(`[data-phase="${phase}"]`))).toContainText(words);
  }
}

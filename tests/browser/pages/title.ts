// A game's title screen, and the way from it into offline play.

import { expect, type Locator, type Page } from '@playwright/test';
import { TablePage } from './table.ts';

export class TitlePage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Opens it with no name, and waits until it can do without the server. */
  static async open(page: Page, game: string): Promise<TitlePage> {
    const title = new TitlePage(page);
    await page.goto(`#/title/${game}`);
    await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
    return title;
  }

  /** By the first words on it. */
  item(words: string): Locator {
    return this.page
      .getByRole('navigation')
      .locator('a, button')
      .filter({ hasText: new RegExp(`^${words}`) });
  }

  /** Two people are "Player 1" and "Player 2". */
  async playOffline(against: 'Two players' | `${'Easy' | 'Normal' | 'Hard'} bot`): Promise<TablePage> {
    await this.item('Offline').click();
    await this.item(against).click();
    const table = new TablePage(this.page);
    await table.expectPhase('countdown', 'playing');
    return table;
  }
}

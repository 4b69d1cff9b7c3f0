// The wait for opponents.

import { expect, type Locator, type Page } from '@playwright/test';
import { TablePage } from './table.ts';

export class QueuePage {
  readonly page: Page;
  readonly search: Locator;

  constructor(page: Page) {
    this.page = page;
    this.search = page.getByRole('region', { name: 'Play online' });
  }

  /** Queues under a name. Someone who is waiting already may be matched with them at once. */
  static async join(page: Page, name: string, game: string): Promise<QueuePage> {
    await page.goto(`?name=${encodeURIComponent(name)}#/queue/${game}`);
    return new QueuePage(page);
  }

  /** Waits until the room has given a place in the queue. */
  async expectWaiting(): Promise<void> {
    await expect(this.search).toHaveAttribute('aria-busy', 'false');
  }

  async matched(): Promise<TablePage> {
    await expect(this.page.getByRole('heading', { name: 'Match found!' })).toBeVisible();
    return new TablePage(this.page);
  }
}

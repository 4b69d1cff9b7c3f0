// The chat of whichever screen is showing.

import { expect, type Locator, type Page } from '@playwright/test';

export class ChatBox {
  readonly page: Page;
  readonly panel: Locator;
  readonly field: Locator;
  /** Each reads "NAME TEXT". During a round they show only while the chat is open. */
  readonly lines: Locator;
  /** The lines that show for a moment during a round. */
  readonly glimpses: Locator;

  constructor(page: Page) {
    this.page = page;
    this.panel = page.getByRole('region', { name: 'Chat' });
    this.field = this.panel.getByRole('textbox');
    this.lines = this.panel.getByRole('listitem');
    this.glimpses = page.getByRole('list', { name: 'Latest lines' }).locator('li');
  }

  /** By keys alone, which it then gives back. */
  async say(line: string, key = 'KeyT'): Promise<void> {
    await expect(async () => {
      await this.page.keyboard.press(key);
      await expect(this.field).toBeFocused({ timeout: 1000 });
    }).toPass();
    await this.page.keyboard.type(line);
    await this.page.keyboard.press('Enter');
    await expect(this.page.getByLabel('Message')).toHaveValue('');
    if (await this.page.locator('input:focus').count()) await this.page.keyboard.press('Escape');
  }
}

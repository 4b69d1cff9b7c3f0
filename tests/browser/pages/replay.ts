// A replay's controls.

import { expect, type Locator, type Page } from '@playwright/test';

export class ReplayPage {
  readonly page: Page;
  readonly controls: Locator;
  readonly position: Locator;
  readonly speed: Locator;
  readonly result: Locator;

  constructor(page: Page) {
    this.page = page;
    this.controls = page.getByRole('region', { name: 'Replay controls' });
    this.position = this.controls.getByRole('slider', { name: 'Position' });
    this.speed = this.controls.getByRole('status', { name: 'Speed' });
    this.result = page.getByRole('region', { name: 'Result' });
  }

  button(name: string): Locator {
    return this.controls.getByRole('button', { name, exact: true });
  }

  async seek(tick: number): Promise<void> {
    await this.position.fill(`${tick}`);
    await this.position.blur();
  }

  /** By way of the end, which a short replay may have reached already. */
  async pauseAt(tick: number): Promise<void> {
    await this.position.press('End');
    await expect(this.result).toBeVisible();
    await this.position.blur();
    await this.page.keyboard.type('kk');
    await expect(this.button('Play')).toBeVisible();
    await this.seek(tick);
  }
}

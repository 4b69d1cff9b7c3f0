// A page in a round of Noodle Run: what its HUD says, and how the round ended.

import { expect, type Locator, type Page } from '@playwright/test';
import { TablePage } from '../pages/table.ts';

export const WASD = { left: 'KeyA', right: 'KeyD', jump: 'KeyW', attack: 'KeyE' } as const;
export const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', jump: 'ArrowUp', attack: 'Enter' } as const;

const PICTURES = { caught: /holds up one ninja/, finish: /slurps/, samurai: /raises the bowl/ };
/** Of the page's own time, in a frame that a test plays by hand. */
const FRAME_MS = 80;
const MOST_FRAMES = 400;

export class RacePage extends TablePage {
  progress(name: string): Locator {
    return this.page.getByRole('progressbar', { name });
  }

  carrying(name: string): Locator {
    return this.page.getByRole('status').filter({ hasText: `${name} has the bowl` });
  }

  async x(name: string): Promise<number> {
    return Number(await this.progress(name).getAttribute('aria-valuenow'));
  }

  async expectEnding(ending: keyof typeof PICTURES, heading: string): Promise<void> {
    await expect(this.result.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(this.result.getByRole('img', { name: PICTURES[ending] })).toHaveJSProperty(
      'naturalWidth',
      960,
    );
  }

  /** Stops a clock that the test has installed. An offline round then runs alike on any machine. */
  async stopClock(): Promise<void> {
    await expect(async () => {
      await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 1000);
    }).toPass();
  }

  /** With the clock stopped: holds the keys, and plays frame by frame until the condition is met. */
  async hold(keys: readonly string[], until: () => Promise<boolean>): Promise<void> {
    const { keyboard, clock } = this.page;
    for (const key of keys) await keyboard.down(key);
    for (let frames = 0; !(await until()); frames++) {
      if (frames === MOST_FRAMES) throw new Error(`Holding [${keys}] never led to ${until}`);
      await clock.fastForward(FRAME_MS);
    }
    for (const key of keys) await keyboard.up(key);
  }

  /** Call it before the page is opened, so that `stopClock` can be used. */
  static async withClock(page: Page): Promise<RacePage> {
    await page.clock.install();
    return new RacePage(page);
  }
}

// A page in a round of Noodle Run: what its HUD says, and how the round ended.

import { expect, type Locator } from '@playwright/test';
import { TablePage } from '../pages/table.ts';
import type { TitlePage } from '../pages/title.ts';

export const WASD = { left: 'KeyA', right: 'KeyD', jump: 'KeyW', attack: 'KeyE' } as const;
export const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', jump: 'ArrowUp', attack: 'Enter' } as const;

const PICTURES = { caught: /holds up one ninja/, finish: /slurps/, samurai: /raises the bowl/ };
/** Of the page's own time, in a frame that a test plays by hand. */
const FRAME_MS = 80;
const MOST_FRAMES = 400;
/** A clock can only be stopped in its future. */
const LEAP_MS = 60_000;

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

  /**
   * Begins an offline round that stands still but for `hold`, and so runs alike on any machine.
   * Install the page's clock before opening it.
   */
  static async stepped(
    title: TitlePage,
    against: Parameters<TitlePage['playOffline']>[0],
  ): Promise<RacePage> {
    const { page } = title;
    await page.clock.pauseAt(Date.now() + LEAP_MS);
    await title.playOffline(against);
    const race = new RacePage(page);
    // The scene starts in the page's time, but loads in real time, and must not miss the countdown.
    await expect(async () => {
      await page.clock.runFor(20);
      expect(await page.locator('canvas').count()).toBe(1);
    }).toPass({ intervals: [100] });
    return race;
  }

  /** In a stepped round: holds the keys, and plays frame by frame until the condition is met. */
  async hold(keys: readonly string[], until: () => Promise<boolean>): Promise<void> {
    const { keyboard, clock } = this.page;
    for (const key of keys) await keyboard.down(key);
    for (let frames = 0; !(await until()); frames++) {
      if (frames === MOST_FRAMES) throw new Error(`Holding [${keys}] never led to ${until}`);
      await clock.fastForward(FRAME_MS);
    }
    for (const key of keys) await keyboard.up(key);
  }
}

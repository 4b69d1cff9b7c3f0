// A visitor who stops at each screen, turns the device every way, and notes what is wrong.

import { type BrowserContextOptions, expect, type Locator, type Page } from '@playwright/test';
import { axeFaults, isOnTop, layoutFaults, motionFaults } from './audit.ts';

export interface Device {
  readonly name: string;
  readonly touch: boolean;
  /** The walk goes on in the first. */
  readonly sizes: readonly { readonly width: number; readonly height: number }[];
}

export const PHONE: Device = {
  name: 'a phone',
  touch: true,
  sizes: [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ],
};
export const LAPTOP: Device = { name: 'a laptop', touch: false, sizes: [{ width: 1000, height: 620 }] };

export function contextOf({ touch, sizes }: Device): BrowserContextOptions {
  return { viewport: sizes[0], hasTouch: touch, isMobile: touch, reducedMotion: 'reduce' };
}

export class Walker {
  readonly page: Page;
  readonly device: Device;

  constructor(page: Page, device: Device) {
    this.page = page;
    this.device = device;
  }

  press(control: Locator): Promise<void> {
    return this.device.touch ? control.tap() : control.click();
  }

  /** A button or a link, in the dialog on top if there is one. */
  async follow(name: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    const dialog = this.page.getByRole('dialog').last();
    const scope = (await dialog.isVisible()) ? dialog : within;
    const options = { name, exact: true };
    await this.press(scope.getByRole('button', options).or(scope.getByRole('link', options)).first());
  }

  heading(name: string): Locator {
    return this.page.getByRole('heading', { name }).first();
  }

  /** Waits for `landmark`, which must be in sight without scrolling. `PICTURES` names a folder for screenshots. */
  async stop(screen: string, landmark: Locator): Promise<void> {
    const { page, device } = this;
    await expect(landmark).toBeVisible();
    for (const size of device.sizes.toReversed()) {
      await page.setViewportSize(size);
      await page.waitForFunction(canvasFits);
      await page.evaluate(settle);
      const where = `${screen}-${size.width}`;
      if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${where}.png` });
      const faults = [
        ...(await page.evaluate(layoutFaults, device.touch)),
        ...(await page.evaluate(motionFaults)),
        ...(await axeFaults(page)),
      ];
      if (!(await landmark.evaluate(isOnTop))) faults.push('its landmark is covered');
      expect.soft([...new Set(faults)], where).toEqual([]);
      await expect.soft(landmark, where).toBeInViewport({ ratio: 0.95 });
    }
  }

  /** Opens a dialog, stops there, and closes it. */
  async peek(screen: string, opener: string | RegExp, within?: Locator): Promise<void> {
    await this.follow(opener, within);
    const dialog = this.page.getByRole('dialog').last();
    await this.stop(screen, dialog.getByRole('heading').first());
    await this.follow('Close');
  }
}

/** It runs in the page. Text that is half faded in has no fair contrast. */
async function settle(): Promise<void> {
  scrollTo(0, 0);
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
  }
}

/** It runs in the page. A game's canvas is stretched for a moment after a change of size. */
function canvasFits(): boolean {
  return [...document.querySelectorAll<HTMLCanvasElement>('.stage > canvas')].every(
    (canvas) => Math.abs(canvas.width / canvas.height - canvas.clientWidth / canvas.clientHeight) < 0.05,
  );
}

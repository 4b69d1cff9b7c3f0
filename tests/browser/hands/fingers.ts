// Several fingers on a phone. Playwright's own touch screen only taps, so these go through the DevTools protocol.

import { type CDPSession, expect, type Locator, type Page } from '@playwright/test';

export const UPRIGHT = { width: 390, height: 844 };
export const SIDEWAYS = { width: 844, height: 390 };
export const PHONE = { hasTouch: true, isMobile: true, reducedMotion: 'reduce' } as const;

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Box extends Point {
  readonly name: string;
  readonly width: number;
  readonly height: number;
}

const SMALLEST_TARGET = 44;
const STEPS = 4;

async function middleOf(target: Locator | Point): Promise<Point> {
  if ('x' in target) return target;
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export class Fingers {
  readonly #session: CDPSession;
  readonly #down = new Map<number, Point>();

  private constructor(session: CDPSession) {
    this.#session = session;
  }

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  async land(finger: number, target: Locator | Point): Promise<void> {
    this.#down.set(finger, await middleOf(target));
    await this.#send('touchStart', [...this.#down]);
  }

  async slide(finger: number, right: number, down: number): Promise<void> {
    const { x = 0, y = 0 } = this.#down.get(finger) ?? {};
    for (let step = 1; step <= STEPS; step++) {
      this.#down.set(finger, { x: x + (right * step) / STEPS, y: y + (down * step) / STEPS });
      await this.#send('touchMove', [...this.#down]);
    }
  }

  async lift(finger: number): Promise<void> {
    const lifted = [...this.#down].filter(([id]) => id === finger);
    this.#down.delete(finger);
    await this.#send('touchEnd', lifted);
  }

  async tap(target: Locator | Point): Promise<void> {
    const spare = Math.max(0, ...this.#down.keys()) + 1;
    await this.land(spare, target);
    await this.lift(spare);
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.land(0, from);
    await this.slide(0, to.x - from.x, to.y - from.y);
    await this.lift(0);
  }

  /** As when a call comes in. */
  async cancel(): Promise<void> {
    this.#down.clear();
    await this.#send('touchCancel', []);
  }

  async #send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    fingers: readonly (readonly [number, Point])[],
  ): Promise<void> {
    const touchPoints = fingers.map(([id, at]) => ({ id, ...at }));
    await this.#session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

function boxesOf(page: Page, selector: string): Promise<Box[]> {
  return page.locator(`${selector} >> visible=true`).evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { name: element.ariaLabel ?? (element.className || element.textContent), x, y, width, height };
    }),
  );
}

function overlap(a: Box, b: Box): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return across > 1 && Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;
}

/** Every button is large enough, it and each of the HUD's `panels` has a place of its own, and the page has not moved. */
export async function expectFitsPhone(page: Page, panels: string): Promise<void> {
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  const buttons = await boxesOf(page, 'button');
  expect(buttons.filter((box) => Math.min(box.width, box.height) < SMALLEST_TARGET)).toEqual([]);
  const all = [...buttons, ...(await boxesOf(page, panels))];
  const outside = (box: Box): boolean =>
    box.x < 0 || box.y < 0 || box.x + box.width > width + 1 || box.y + box.height > height + 1;
  expect(all.filter(outside)).toEqual([]);
  const clashes = all.flatMap((a, index) =>
    all.slice(0, index).flatMap((b) => (overlap(a, b) ? `${a.name} over ${b.name}` : [])),
  );
  expect(clashes).toEqual([]);
  const moved = await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale, String(getSelection())]);
  expect(moved, 'scroll, zoom and selection').toEqual([0, 0, 1, '']);
}

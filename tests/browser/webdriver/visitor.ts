// A person at a browser of any engine, who reads the page and uses its real keyboard and mouse.

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { expect } from '@playwright/test';
import type { WebDriver, WebElement } from 'selenium-webdriver';

const OFTEN = { intervals: [100], timeout: 60_000 };
/** A canvas that is blank, or only filled, has one. */
const FEWEST_COLOURS = 50;

export class Visitor {
  readonly driver: WebDriver;
  readonly #engine: string;

  constructor(driver: WebDriver, engine: string) {
    this.driver = driver;
    this.#engine = engine;
  }

  /** Gives the page itself this size, whatever the browser puts around it. */
  async resize(width: number, height: number): Promise<void> {
    const window = this.driver.manage().window();
    await expect(async () => {
      const [outer, inner] = [await window.getRect(), await this.size()];
      await window.setRect({
        width: outer.width + width - inner.width,
        height: outer.height + height - inner.height,
      });
      expect(await this.size()).toEqual({ width, height });
    }).toPass(OFTEN);
  }

  size(): Promise<{ width: number; height: number }> {
    return this.driver.executeScript(() => ({ width: innerWidth, height: innerHeight }));
  }

  /** Within the page that is open. */
  async go(hash: string): Promise<void> {
    await this.driver.executeScript((to: string) => location.assign(to), hash);
  }

  /** Waits for a visible element that has the words in its text or label. */
  async see(selector: string, words = ''): Promise<void> {
    await expect(() => this.#find(selector, words)).toPass(OFTEN);
  }

  async click(words: string, selector = 'a, button:enabled'): Promise<void> {
    await expect(async () => (await this.#find(selector, words)).click()).toPass(OFTEN);
  }

  async clickAt({ x, y }: { x: number; y: number }): Promise<void> {
    await this.driver
      .actions()
      .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
      .press()
      .release()
      .perform();
  }

  async type(keys: string): Promise<void> {
    await this.driver.actions().sendKeys(keys).perform();
  }

  async hold(key: string, during: () => Promise<void>): Promise<void> {
    await this.driver.actions().keyDown(key).perform();
    await during();
    await this.driver.actions().keyUp(key).perform();
  }

  async seeDrawing(selector = '.stage > canvas'): Promise<void> {
    await expect
      .poll(() => this.driver.executeScript(coloursOf, selector), {
        ...OFTEN,
        message: `colours in ${selector}`,
      })
      .toBeGreaterThan(FEWEST_COLOURS);
  }

  /** Waits for a screen's landmark, and checks that the screen fits. `PICTURES` names a folder for screenshots. */
  async stop(screen: string, selector: string, words = ''): Promise<void> {
    await this.see(selector, words);
    await expect
      .poll(() => this.driver.executeScript(overhang), { message: `${screen} scrolls sideways` })
      .toBe(0);
    if (!process.env.PICTURES) return;
    await this.driver.executeScript(settle);
    await this.photograph(`${process.env.PICTURES}/${this.#engine}-${screen}.png`);
  }

  async photograph(file: string): Promise<void> {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, await this.driver.takeScreenshot(), 'base64');
  }

  async #find(selector: string, words: string): Promise<WebElement> {
    const found = await this.driver.executeScript<WebElement | null>(firstWith, selector, words);
    if (!found) throw new Error(`No visible ${selector} says "${words}".`);
    return found;
  }
}

// These run in the page.

function firstWith(selector: string, words: string): Element | undefined {
  return [...(document.querySelector(':modal') ?? document).querySelectorAll(selector)].find(
    (element) =>
      element.getBoundingClientRect().width > 0 &&
      `${element.textContent} ${element.getAttribute('aria-label')}`.includes(words),
  );
}

/** A canvas drawn by WebGL can be read only within its frame. */
async function coloursOf(selector: string): Promise<number> {
  await new Promise(requestAnimationFrame);
  const source = document.querySelector<HTMLCanvasElement>(selector);
  const copy = document.createElement('canvas').getContext('2d');
  if (!source?.width || !source.height || !copy) return 0;
  copy.drawImage(source, 0, 0, 64, 64);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
}

function overhang(): number {
  return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}

async function settle(): Promise<void> {
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
  }
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}

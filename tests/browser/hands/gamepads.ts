// Standard gamepads that a test plugs in and holds, in place of the browser's own.

import { expect, type Page } from '@playwright/test';

const BUTTONS = { A: 0, B: 1, X: 2, RB: 5, RT: 7, Back: 8, Start: 9, down: 13 };
type Button = keyof typeof BUTTONS;

interface Rig {
  readonly pads: (object | null)[];
  /** How often the page has asked for them. */
  polls: number;
}

declare const rig: Rig;

export class Gamepad {
  readonly #page: Page;
  readonly #index: number;
  readonly #held = new Set<number>();
  /** A little off the middle, as a used pad's sticks are. */
  #axes = [0.12, -0.1, -0.14, 0.08];

  private constructor(page: Page, index: number) {
    this.#page = page;
    this.#index = index;
  }

  /** Call it before the page is opened. */
  static async allow(page: Page): Promise<Page> {
    await page.addInitScript(() => {
      const made: Rig = { pads: [null, null, null, null], polls: 0 };
      const getGamepads = (): unknown => ++made.polls && made.pads;
      Object.assign(window, { rig: made });
      Object.assign(navigator, { getGamepads });
    });
    return page;
  }

  static async plugInto(page: Page, index = 0): Promise<Gamepad> {
    const pad = new Gamepad(page, index);
    await pad.#show(true);
    return pad;
  }

  unplug(): Promise<void> {
    return this.#show(false);
  }

  push(stick: 'left' | 'right', x: number, y: number): Promise<void> {
    this.#axes = this.#axes.toSpliced(stick === 'left' ? 0 : 2, 2, x, y);
    return this.#show(true);
  }

  down(button: Button): Promise<void> {
    this.#held.add(BUTTONS[button]);
    return this.#show(true);
  }

  up(button: Button): Promise<void> {
    this.#held.delete(BUTTONS[button]);
    return this.#show(true);
  }

  async press(button: Button): Promise<void> {
    await this.down(button);
    await this.up(button);
  }

  /** Resolves once the page has looked. */
  async #show(connected: boolean): Promise<void> {
    const buttons = Array.from({ length: 17 }, (_, at) => this.#held.has(at)).map((pressed) => ({
      pressed,
      value: Number(pressed),
    }));
    const pad = { index: this.#index, mapping: 'standard', connected, axes: this.#axes, buttons };
    const before = await this.#page.evaluate((pad) => {
      rig.pads[pad.index] = pad.connected ? pad : null;
      return rig.polls;
    }, pad);
    await expect
      .poll(() => this.#page.evaluate(() => rig.polls), { intervals: [20] })
      .toBeGreaterThan(before);
  }
}

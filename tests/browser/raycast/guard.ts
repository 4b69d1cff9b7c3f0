// One player's hands on the keys and the mouse. Each move lasts until the room says that it has worked.

import { expect, type Locator, type Page } from '@playwright/test';
import type { PlayerView } from '#common/games/raycast/view.ts';
import { turnBetween } from '#common/netcode/blend.ts';
import type { TablePage } from '../pages/table.ts';
import type { Onlooker } from './onlooker.ts';

const QUICKLY = { intervals: [40] };
/** At the usual sensitivity. */
const DEGREES_PER_COUNT = 0.12;

export class Guard {
  readonly table: TablePage;
  readonly page: Page;
  readonly name: string;
  readonly hint: Locator;
  readonly #onlooker: Onlooker;
  #mouse = { x: 0, y: 0 };

  constructor(table: TablePage, name: string, onlooker: Onlooker) {
    this.table = table;
    this.page = table.page;
    this.name = name;
    this.hint = table.page.getByRole('heading', { name: 'Click to play' });
    this.#onlooker = onlooker;
  }

  get avatar(): PlayerView {
    return this.#onlooker.avatarOf(this.name);
  }

  figure(name: string): Locator {
    return this.page.getByRole('figure', { name, exact: true });
  }

  hasMouse(): Promise<boolean> {
    return this.page.evaluate(() => document.pointerLockElement !== null);
  }

  async until(done: (avatar: PlayerView) => boolean): Promise<void> {
    await expect.poll(() => done(this.avatar), { ...QUICKLY, message: `${this.name}: ${done}` }).toBe(true);
  }

  async hold(key: string, done: (avatar: PlayerView) => boolean): Promise<void> {
    await this.page.keyboard.down(key);
    await this.until(done);
    await this.page.keyboard.up(key);
  }

  /** A browser may refuse the first click after Escape. */
  async captureMouse(): Promise<void> {
    const { width = 0, height = 0 } = this.page.viewportSize() ?? {};
    this.#mouse = { x: width / 2, y: height / 3 };
    await expect(async () => {
      if (!(await this.hasMouse())) await this.page.mouse.click(this.#mouse.x, this.#mouse.y);
      await expect(this.hint).toBeHidden({ timeout: 2000 });
      expect(await this.hasMouse()).toBe(true);
    }).toPass();
  }

  /** With a captured mouse, to the left. */
  async turn(degrees: number): Promise<void> {
    this.#mouse.x -= Math.round(degrees / DEGREES_PER_COUNT);
    await this.page.mouse.move(this.#mouse.x, this.#mouse.y);
  }

  async face(angle: number): Promise<void> {
    await this.turn(turnBetween(this.avatar.angle, angle));
    await this.until((avatar) => Math.abs(turnBetween(avatar.angle, angle)) < 0.5);
  }
}

// A page in a round of Conquista, worked by the mouse. Cities are found by the page's own layout.

import { expect, type Page } from '@playwright/test';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import { boardIn, boardOf, layoutOf, type Point, toScreen } from '#web/games/conquista/board.ts';

export class Battlefield {
  readonly #page: Page;
  readonly #map: ConquistaMap;

  constructor(page: Page, map: ConquistaMap) {
    this.#page = page;
    this.#map = map;
  }

  async expectShown(): Promise<void> {
    await expect(this.#page.getByRole('img', { name: 'The battlefield' }).locator('canvas')).toBeVisible();
  }

  /** Where a city is while the whole map is shown. */
  placeOf(city: number): Point {
    const [x, y] = this.#spot(city);
    return { x, y };
  }

  async hover(city: number): Promise<void> {
    await this.#page.mouse.move(...this.#spot(city));
  }

  async click(city: number, button: 'left' | 'right' = 'left'): Promise<void> {
    await this.#page.mouse.click(...this.#spot(city), { button });
  }

  async doubleClick(city: number): Promise<void> {
    await this.#page.mouse.dblclick(...this.#spot(city));
  }

  async drag(from: number, to: number): Promise<void> {
    await this.#sweep(this.#spot(from), this.#spot(to));
  }

  /** Draws a box around the whole map. */
  async boxAll(): Promise<void> {
    const { width, height } = this.#window();
    await this.#sweep([width - 5, height - 5], [5, 5]);
  }

  /** The strongest channel in the colour of the land just beyond a city's yard, as the screen shows it. */
  async tintAt(city: number): Promise<string | undefined> {
    const [x, y] = this.#spot(city, { x: 48, y: 0 });
    const png = await this.#page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    const channels = await this.#page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...(context?.getImageData(0, 0, 1, 1).data.slice(0, 3) ?? [])];
      },
      [...png],
    );
    const strongest = Math.max(...channels);
    // Until the first frame, what shows is the page's own dark blue.
    return strongest < 128 ? undefined : ['red', 'green', 'blue'][channels.indexOf(strongest)];
  }

  async #sweep(from: [number, number], to: [number, number]): Promise<void> {
    const { mouse } = this.#page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 3 });
    await mouse.up();
  }

  #window(): { width: number; height: number } {
    const size = this.#page.viewportSize();
    if (!size) throw new Error('The page has no fixed size.');
    return size;
  }

  #spot(city: number, offset: Point = { x: 0, y: 0 }): [number, number] {
    const board = boardIn(boardOf(this.#map), this.#window());
    const at = board.cities[city];
    if (!at) throw new Error(`There is no city ${city}.`);
    const { x, y } = toScreen(layoutOf(board, this.#window()), { x: at.x + offset.x, y: at.y + offset.y });
    return [x, y];
  }
}

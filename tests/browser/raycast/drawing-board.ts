// Fortaleza's workspace in the map editor, worked with the mouse a cell at a time.

import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';

export type Spot = readonly [row: number, column: number];

export class DrawingBoard {
  readonly page: Page;
  readonly map: Locator;
  readonly preview: Locator;
  readonly checks: Locator;

  constructor(page: Page) {
    this.page = page;
    this.map = page.getByRole('application', { name: 'Map' });
    this.preview = page.getByRole('img', { name: 'The map, in first person' });
    this.checks = page.getByRole('region', { name: 'Checks' });
  }

  /** With a new map. */
  static async open(page: Page): Promise<DrawingBoard> {
    const board = new DrawingBoard(page);
    await page.goto('?name=Ana#/editor');
    await board.button('New Fortaleza map').click();
    await expect(board.map).toBeVisible();
    return board;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  tile(name: string): Locator {
    return this.page.getByRole('radio', { name, exact: true });
  }

  /** The middle of a cell, in the window. */
  pixelOf([row, column]: Spot): Promise<[number, number]> {
    return this.map.locator('.edge').evaluate(
      (edge: SVGRectElement, middle): [number, number] => {
        const { x, y } = DOMPoint.fromPoint(middle).matrixTransform(edge.getScreenCTM() ?? undefined);
        return [x, y];
      },
      { x: column + 0.5, y: row + 0.5 },
    );
  }

  async hover(spot: Spot): Promise<void> {
    await this.page.mouse.move(...(await this.pixelOf(spot)));
  }

  /** In one leap, as a fast hand does. */
  async drag(from: Spot, to: Spot = from, button: 'left' | 'right' | 'middle' = 'left'): Promise<void> {
    await this.hover(from);
    await this.page.mouse.down({ button });
    await this.hover(to);
    await this.page.mouse.up({ button });
  }

  async drop(tile: string, spot: Spot): Promise<void> {
    await this.tile(tile).hover();
    await this.page.mouse.down();
    await this.hover(spot);
    await this.page.mouse.up();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Fills in the dialog, and leaves it open. */
  async resize(columns: number, rows: number, anchor: string): Promise<void> {
    await this.button('Resize').click();
    await this.page.getByLabel('Columns').fill(String(columns));
    await this.page.getByLabel('Rows').fill(String(rows));
    await this.page.getByRole('radio', { name: anchor, exact: true }).check();
  }

  /** Clicks a button that downloads. */
  async save(button = 'Download'): Promise<{ name: string; text: string }> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
  }
}

// Conquista's workspace in the map editor, worked by the mouse. Points are in map units.

import { expect, type Locator, type Page } from '@playwright/test';
import type { Point } from '#common/games/conquista/geometry.ts';
import { EditorPage } from '../pages/editor.ts';

export class MapTable {
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  panel(name: string): Locator {
    return this.#page.getByRole('region', { name, exact: true });
  }

  /** Drags a kind of city from the palette. */
  async drop(kind: string, point: Point): Promise<void> {
    await this.panel('Cities')
      .getByRole('button', { name: new RegExp(`^${kind}`) })
      .hover();
    await this.#dragTo(point);
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.#page.mouse.move(...(await this.#spot(from)));
    await this.#dragTo(to);
  }

  async click(point: Point, button: 'left' | 'right' = 'left'): Promise<void> {
    await this.#page.mouse.click(...(await this.#spot(point)), { button });
  }

  async #dragTo(point: Point): Promise<void> {
    const { mouse } = this.#page;
    await mouse.down();
    await mouse.move(...(await this.#spot(point)), { steps: 3 });
    await mouse.up();
  }

  async #spot({ x, y }: Point): Promise<[number, number]> {
    const land = await this.#page.getByRole('application').locator('canvas').boundingBox();
    if (!land) throw new Error('The map is not showing.');
    const scale = land.width / Number(await this.panel('Size').getByLabel('Width').inputValue());
    return [land.x + x * scale, land.y + y * scale];
  }
}

export const WEST = { x: 200, y: 400 };

/** A playable map: a start, and the twin that a half turn gives it. */
export async function drawDuel(page: Page, name: string): Promise<{ editor: EditorPage; table: MapTable }> {
  const editor = await EditorPage.begin(page, 'Conquista');
  const table = new MapTable(page);
  await editor.rename(name);
  await table.drop('Start', WEST);
  await expect(editor.checks).toContainText('Playable');
  return { editor, table };
}

// The map editor's frame: files, history, checks, testing and publishing. Each game's test works its own map.

import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { ArcadePage } from './arcade.ts';
import { TablePage } from './table.ts';

export interface MapFile {
  readonly name: string;
  readonly text: string;
}

export class EditorPage {
  readonly page: Page;
  readonly map: Locator;
  readonly nameField: Locator;
  readonly checks: Locator;
  readonly findings: Locator;
  readonly dialog: Locator;
  readonly undoButton: Locator;

  constructor(page: Page) {
    this.page = page;
    this.map = page.getByRole('application', { name: 'Map' });
    this.nameField = page.getByRole('main').getByLabel('Map name');
    this.checks = page.getByRole('region', { name: 'Checks' });
    this.findings = this.checks.getByRole('listitem');
    this.dialog = page.getByRole('dialog');
    this.undoButton = page.getByRole('button', { name: /^Undo/ });
  }

  /** A blank map of the game with this title, in a page that has none open. */
  static async begin(page: Page, game: string): Promise<EditorPage> {
    const editor = new EditorPage(page);
    await page.goto('#/editor');
    await editor.button(`New ${game} map`).click();
    await expect(editor.map).toBeVisible();
    return editor;
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses a button of the open dialog. */
  async answer(name: string): Promise<void> {
    await this.dialog.getByRole('button', { name, exact: true }).click();
  }

  async rename(name: string): Promise<void> {
    await this.nameField.fill(name);
    await this.nameField.press('Enter');
  }

  /** The file that `trigger` makes the browser save. */
  async download(trigger = (): Promise<void> => this.button('Download').click()): Promise<MapFile> {
    const [saved] = await Promise.all([this.page.waitForEvent('download'), trigger()]);
    return { name: saved.suggestedFilename(), text: await readFile(await saved.path(), 'utf8') };
  }

  async pick({ name, text }: MapFile): Promise<void> {
    await this.button('Open a map').click();
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.answer('Choose a file'),
    ]);
    await chooser.setFiles({ name, mimeType: 'application/yaml', buffer: Buffer.from(text) });
  }

  async drop(file: MapFile): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(({ name, text }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    }, file);
    for (const type of ['dragenter', 'drop']) await this.page.dispatchEvent('body', type, { dataTransfer });
  }

  /** Waits until the match against bots is under way. */
  async test(): Promise<void> {
    await this.button('Test').click();
    await new TablePage(this.page).expectPhase('playing');
  }

  async leaveTest(): Promise<void> {
    await this.button('Leave').click();
    await expect(this.map).toBeVisible();
  }

  /** Leaves the dialog open. */
  async publish(): Promise<void> {
    await this.button('Publish').click();
    await this.answer('Publish');
    await expect(this.button('Start a match on it')).toBeVisible();
  }

  /** After `publish`, for an author who has no name yet. */
  async host(name: string): Promise<TablePage> {
    await this.answer('Start a match on it');
    await new ArcadePage(this.page).typeName(name);
    const table = new TablePage(this.page);
    await expect(table.player(name)).toBeVisible();
    return table;
  }
}

// The screens before a table: the name screen, and home with its cards and lists.

import { expect, type Locator, type Page } from '@playwright/test';
import { TablePage } from './table.ts';

/** Each choice by the words on it. */
interface NewMatch {
  readonly title?: string;
  readonly choices?: readonly (string | RegExp)[];
}

/** Fills in the set-up form, of a new match or of the owner's settings, and sends it. */
export async function submitSetup(page: Page, { title, choices = [] }: NewMatch): Promise<void> {
  const form = page.getByRole('dialog');
  if (title !== undefined) await form.getByLabel('Title').fill(title);
  for (const name of choices) await form.getByRole('radio', { name, exact: true }).check();
  await form.getByRole('button', { name: /^(Create|Save)$/ }).click();
}

export class ArcadePage {
  readonly page: Page;
  readonly nameField: Locator;
  readonly online: Locator;
  /** It bears the player's name. */
  readonly profileLink: Locator;

  constructor(page: Page) {
    this.page = page;
    this.nameField = page.getByLabel('Your name', { exact: true });
    this.profileLink = page.getByTitle('Your profile');
    this.online = page.getByRole('region', { name: 'Online' }).getByRole('listitem');
  }

  /** Opens home under a name. */
  static async enter(page: Page, name: string): Promise<ArcadePage> {
    const arcade = new ArcadePage(page);
    await page.goto(`?name=${encodeURIComponent(name)}`);
    await expect(arcade.online.filter({ hasText: name })).toBeVisible();
    return arcade;
  }

  async typeName(name: string): Promise<void> {
    await this.nameField.clear();
    await this.nameField.pressSequentially(name);
    await this.page.keyboard.press('Enter');
  }

  /** As far as the name screen. */
  async changeName(): Promise<void> {
    await this.profileLink.click();
    await this.page.getByRole('button', { name: 'Change your name' }).click();
  }

  /** From the name screen. */
  async typeCode(code: string): Promise<void> {
    await this.page.getByText('I have a code').click();
    await this.page.getByLabel('Your code').fill(code);
    await this.page.keyboard.press('Enter');
  }

  /** From home, to which it returns. */
  async readCode(): Promise<string> {
    await this.profileLink.click();
    const code = await this.page.locator('code').innerText();
    await this.page.goBack();
    return code;
  }

  card(game: string): Locator {
    return this.page.getByRole('article', { name: game });
  }

  match(title: string): Locator {
    return this.page
      .getByRole('region', { name: 'Matches' })
      .getByRole('listitem')
      .filter({ hasText: title });
  }

  async create(game: string, match: NewMatch = {}): Promise<TablePage> {
    await this.card(game).getByRole('button', { name: 'Create a match' }).click();
    await submitSetup(this.page, match);
    const table = new TablePage(this.page);
    await expect(table.inviteLink).toHaveText(/#\/\w+\/\w+$/);
    return table;
  }
}

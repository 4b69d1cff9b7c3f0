// The host's screen, and a class to fill it.

import { expect, type Locator, type Page } from '@playwright/test';
import type { TestSala } from '../../support/start-test-sala.ts';
import { Program } from './program.ts';

export const PUPILS = [
  ...'Ana Bruno Carmen Dario Elif Femi Greta Hugo Inés Jonas Kofi Leila Mateo Noor Oskar Priya'.split(' '),
  ...'Rosa Sven Tomás Uma Wanjiru Yusuf Zoë Δήμητρα Михаил مريم 美咲 민준'.split(' '),
  'Maximiliana Wolkenstein',
  '<img src=x onerror=a()>',
];

export function enrol(sala: Pick<TestSala, 'mqttUrl'>, names: readonly string[]): Promise<Program[]> {
  return Promise.all(names.map((name) => Program.connect(sala, name)));
}

export class ConsolePage {
  readonly page: Page;
  readonly people: Locator;
  readonly matches: Locator;
  readonly chat: Locator;
  /** The one on top. */
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.people = page.getByRole('list', { name: 'Players' }).getByRole('listitem');
    this.matches = page.getByRole('region', { name: 'Matches' }).getByRole('listitem');
    this.chat = page.getByRole('region', { name: 'Chat' }).getByRole('listitem');
    this.dialog = page.getByRole('dialog').last();
  }

  static async open(page: Page, { hostToken }: Pick<TestSala, 'hostToken'>): Promise<ConsolePage> {
    const host = new ConsolePage(page);
    await page.goto(`#/host/${hostToken}`);
    await expect(host.matches.first()).toBeVisible();
    return host;
  }

  person(name: string): Locator {
    return this.people.filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** By anything in its row, such as a player's name. */
  match(words: string): Locator {
    return this.matches.filter({ hasText: words });
  }

  press(name: string, within: Locator | Page = this.page): Promise<void> {
    return within.getByRole('button', { name, exact: true }).click();
  }

  async confirm(title: string, verb: string): Promise<void> {
    const question = this.page.getByRole('dialog', { name: title });
    await this.press(verb, question);
    await expect(question).toBeHidden();
  }

  async manage(name: string, action: string): Promise<void> {
    await this.press(`Manage ${name}`);
    await this.press(action, this.dialog);
  }

  async rename(name: string, to: string): Promise<void> {
    await this.press(`Manage ${name}`);
    await this.dialog.getByLabel('Name').fill(to);
    await this.page.keyboard.press('Enter');
  }

  /** Opens the deal, and makes each choice by the words on it. */
  async prepareDeal(...choices: (string | RegExp)[]): Promise<void> {
    await this.page.getByRole('button', { name: /^Deal (everyone|\d+ ticked)$/ }).click();
    for (const name of choices) await this.dialog.getByRole('radio', { name, exact: true }).check();
  }

  async deal(game: string, size: number, then: 'start' | 'wait'): Promise<void> {
    await this.prepareDeal(game, String(size));
    await this.confirm('Deal into tables', `Deal and ${then}`);
  }

  offer(game: string, offered: boolean): Promise<void> {
    return this.page.getByRole('region', { name: 'Games on offer' }).getByLabel(game).setChecked(offered);
  }
}

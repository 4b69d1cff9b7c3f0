// The screens of a table: the waiting room, the frame around play, and the result.

import { expect, type Locator, type Page } from '@playwright/test';
import mqtt from 'mqtt';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Phase } from '#common/protocol/view.ts';
import type { TestSala } from '../../support/start-test-sala.ts';
import { Program } from './program.ts';

export class TablePage {
  readonly page: Page;
  /** The seats that are taken. */
  readonly players: Locator;
  readonly inviteLink: Locator;
  readonly readyButton: Locator;
  readonly result: Locator;

  constructor(page: Page) {
    this.page = page;
    const seats = page.getByRole('region', { name: 'Seats' }).getByRole('listitem');
    this.players = seats.filter({ hasNotText: 'Free seat' });
    this.inviteLink = page.getByRole('region', { name: 'Invite friends' }).getByText(/^https?:/);
    this.readyButton = page.getByRole('button', { name: /SPACE|Tap when ready|Tap to undo|Play again/ });
    this.result = page.getByRole('region', { name: 'Result' });
  }

  /** Takes a seat by a link's hash, such as `#/conquista`. */
  static async sit(page: Page, name: string, hash: string): Promise<TablePage> {
    const table = new TablePage(page);
    await page.goto(`?name=${encodeURIComponent(name)}${hash}`);
    await expect(table.player(name)).toBeVisible();
    return table;
  }

  get hash(): string {
    return new URL(this.page.url()).hash;
  }

  get address(): MatchAddress {
    const [, game = '', match = 'main'] = this.hash.split('/');
    return { game, match };
  }

  player(name: string): Locator {
    return this.players.filter({ hasText: name });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async addBot(level: 'Easy' | 'Normal' | 'Hard'): Promise<void> {
    await this.button(`Add bot: ${level}`).click();
  }

  async pressSpace(): Promise<void> {
    await expect(this.readyButton).toBeEnabled();
    await this.page.keyboard.press('Space');
  }

  /** Changes the settings in this player's name, to values that the form does not offer. */
  async forceSettings(sala: Pick<TestSala, 'mqttUrl'>, settings: object): Promise<void> {
    const key = await this.page.evaluate(() => sessionStorage.getItem('sala.key'));
    const client = await mqtt.connectAsync(sala.mqttUrl);
    const command = JSON.stringify({ type: 'settings', key, ...settings });
    await client.publishAsync(topics.commands(this.address), command, { qos: 1 });
    await client.endAsync();
  }

  /** Against Bea, a program that is given back, at the main table that this page sits at. */
  async startShortRound(sala: TestSala, seconds = 3): Promise<Program> {
    const program = await Program.connect(sala, 'Bea');
    program.toTable({ type: 'join' }, { ...this.address, match: 'main' });
    await expect(this.player('Bea')).toBeVisible();
    await this.forceSettings(sala, { timeLimit: seconds / 60 });
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await this.button('Start now')[touch ? 'tap' : 'click']();
    await this.expectPhase('countdown', 'playing', 'finished');
    return program;
  }

  async expectPhase(...phases: Exclude<Phase, 'waiting'>[]): Promise<void> {
    await expect(this.page.getByRole('main')).toHaveAttribute('data-phase', new RegExp(phases.join('|')));
  }
}

// A page against a program at a game's main table, with the room's own view to hold the page against.

import { expect, type Locator, type Page } from '@playwright/test';
import mqtt from 'mqtt';
import type { ConquistaView } from '#common/games/conquista/view.ts';
import { games } from '#common/games/index.ts';
import type { NoodleView } from '#common/games/noodle/view.ts';
import type { RaycastView } from '#common/games/raycast/view.ts';
import { topics } from '#common/protocol/topics.ts';
import type { MatchView } from '#common/protocol/view.ts';
import type { TestSala } from '../../support/start-test-sala.ts';
import { Battlefield } from '../conquista/battlefield.ts';
import { Program } from '../pages/program.ts';
import { TablePage } from '../pages/table.ts';
import { LIMIT_MINUTES, notesOf, probe } from './probe.ts';
import type { GameId, Staging } from './staging.ts';

const SETTINGS = {
  conquista: { timeLimit: LIMIT_MINUTES },
  raycast: { timeLimit: LIMIT_MINUTES, delay: 0 },
  noodle: {},
};
const OFTEN = { intervals: [50] };

export interface Venue {
  readonly sala: TestSala;
  readonly staging: Staging;
  /** Where the page is opened. */
  readonly url: string;
}

export class Duel {
  readonly game: GameId;
  readonly page: Page;
  readonly table: TablePage;
  readonly rival: Program;
  readonly offline: Locator;
  readonly #staging: Staging;
  #view: MatchView | undefined;

  private constructor(game: GameId, page: Page, rival: Program, staging: Staging) {
    this.game = game;
    this.page = page;
    this.table = new TablePage(page);
    this.rival = rival;
    this.offline = page.getByRole('dialog', { name: 'Server offline' });
    this.#staging = staging;
  }

  /** The page has seat 0. */
  static async seat(
    { sala, staging, url }: Venue,
    game: GameId,
    page: Page,
    [name, rivalName] = [`Ana ${game}`, `Bea ${game}`],
  ): Promise<Duel> {
    const duel = new Duel(game, page, await Program.connect(sala, rivalName), staging);
    const address = { game, match: 'main' };
    const spectator = await mqtt.connectAsync(sala.mqttUrl, { reconnectPeriod: 0 });
    spectator.on('error', () => undefined);
    spectator.on('message', (_topic, payload) => {
      duel.#view = JSON.parse(payload.toString());
    });
    await spectator.subscribeAsync(topics.players(address));

    await probe(page);
    await page.goto(`${url}?name=${encodeURIComponent(name)}#/${game}`);
    await expect(duel.table.player(name)).toBeVisible();
    await duel.table.forceSettings(sala, { settings: SETTINGS[game] });
    duel.rival.toTable({ type: 'join' }, address);
    await expect(duel.table.players).toHaveCount(2);
    return duel;
  }

  get view(): MatchView {
    if (!this.#view) throw new Error('The room has published no view yet.');
    return this.#view;
  }

  /** How far the room is into the round. */
  get second(): number {
    return Math.floor(this.view.tick / (games.find(({ id }) => id === this.game)?.tickRate ?? 1));
  }

  async start(): Promise<void> {
    await this.table.button('Start now').click();
    await this.table.expectPhase('playing');
    await this.expectUpToDate();
  }

  /** The room has the same two seats, and says this of the page's. */
  async expectConnected(connected: boolean): Promise<void> {
    await expect
      .poll(() => this.view.players, OFTEN)
      .toMatchObject([
        { seat: 0, connected },
        { seat: 1, connected: true },
      ]);
  }

  /** The page shows the second that the room has reached by now, or a later one. */
  async expectUpToDate(): Promise<void> {
    const { second } = this;
    const shown = async (): Promise<number> => (await notesOf(this.page)).seconds.at(-1) ?? -1;
    await expect.poll(shown, OFTEN).toBeGreaterThanOrEqual(second);
  }

  async playOn(seconds: number): Promise<void> {
    const until = this.second + seconds;
    await expect
      .poll(() => this.second, { ...OFTEN, timeout: 30_000 + 2000 * seconds })
      .toBeGreaterThanOrEqual(until);
  }

  /** A count that only the page's own moves raise: columns sent, shots fired or jumps made. */
  get score(): number {
    const { state } = this.view;
    if (this.game === 'raycast') return (state as RaycastView).players[0]?.trigger.shots ?? 0;
    if (this.game === 'noodle') return (state as NoodleView).players[0]?.jumps ?? 0;
    for (const { id } of (state as ConquistaView).moves) this.#columns.add(id);
    return this.#columns.size;
  }

  readonly #columns = new Set<number>();

  /** Makes a move by key or mouse, and sees the room take it. */
  async expectPlayable(): Promise<void> {
    const before = this.score;
    await expect(async () => {
      if (this.game === 'conquista') await this.#sendColumn();
      else await this.page.keyboard.press(this.game === 'noodle' ? 'KeyW' : 'Space', { delay: 50 });
      await expect.poll(() => this.score, { ...OFTEN, timeout: 2000 }).toBeGreaterThan(before);
    }).toPass({ timeout: 30_000 });
  }

  async #sendColumn(): Promise<void> {
    const { cities } = this.view.state as ConquistaView;
    const [from, to] = [0, 1].map((seat) => cities.findIndex(({ owner }) => owner === seat));
    const map = this.#staging.battlefield;
    if (map && from !== undefined && to !== undefined) await new Battlefield(this.page, map).drag(from, to);
  }
}

// Ana's page in a round against a program that does nothing, and what the room makes of her hands.

import { fileURLToPath } from 'node:url';
import { expect, type Locator, type Page } from '@playwright/test';
import mqtt from 'mqtt';
import type { MatchView } from '#common/protocol/view.ts';
import type { TestSala } from '../../support/start-test-sala.ts';
import { Program } from '../pages/program.ts';
import { TablePage } from '../pages/table.ts';

export const MAPS = fileURLToPath(new URL('maps', import.meta.url));
export const QUICKLY = { intervals: [40] };

const SETTINGS = {
  conquista: { map: 'outposts' },
  raycast: { map: 'hall', settings: { delay: 0 } },
  noodle: { map: 'street' },
};
export type GameId = keyof typeof SETTINGS;
/** The room publishes ten a second, so these take longer than it waits for a late input. */
const VIEWS_TO_SETTLE = 5;

export class Match<State = unknown> extends TablePage {
  readonly views: MatchView<State>[] = [];
  readonly canvas: Locator = this.page.locator('.stage canvas');
  #rival: ((command: object) => void) | undefined;

  /** Ana has seat 0, and the round is yet to start. Its connections end with the server. */
  static async open<State>(sala: TestSala, page: Page, game: GameId): Promise<Match<State>> {
    const match = new Match<State>(page);
    const client = await mqtt.connectAsync(sala.mqttUrl, { reconnectPeriod: 0 });
    client.on('error', () => undefined);
    client.on('message', (_topic, payload) => match.views.push(JSON.parse(String(payload))));
    await client.subscribeAsync(`clients/${game}/players`);
    await TablePage.sit(page, 'Ana', `#/${game}`);
    await match.forceSettings(sala, SETTINGS[game]);
    await expect.poll(() => match.views.at(-1)?.map, QUICKLY).toBe(SETTINGS[game].map);
    const rival = await Program.connect(sala, 'Bea');
    rival.toTable({ type: 'join' }, { game, match: 'main' });
    match.#rival = (command) => rival.toTable(command, { game, match: 'main' });
    await expect(match.player('Bea')).toBeVisible();
    return match;
  }

  get state(): State {
    const view = this.views.at(-1);
    if (!view) throw new Error('The room has published nothing yet.');
    return view.state;
  }

  /** Starts the round with nothing but the Ready button, which `ready` presses by the test's own device. */
  async startBy(ready: () => Promise<void>): Promise<void> {
    this.#rival?.({ type: 'ready', ready: true });
    await ready();
    await this.playing();
  }

  async start(): Promise<void> {
    await this.button('Start now').click();
    await this.playing();
  }

  async playing(): Promise<void> {
    await this.expectPhase('playing');
    await expect(this.canvas).toBeVisible();
    await expect.poll(() => this.views.at(-1)?.phase, QUICKLY).toBe('playing');
  }

  /** Waits for the room to play on for so many of its own views. */
  async settle(views = VIEWS_TO_SETTLE): Promise<void> {
    const enough = this.views.length + views;
    await expect.poll(() => this.views.length, QUICKLY).toBeGreaterThan(enough);
  }

  /** Holds a key until `done`. A server that stalls passes over inputs, and a tap may be among them. */
  async hold(key: string, done: () => boolean): Promise<void> {
    await this.page.keyboard.down(key);
    await expect.poll(done, { ...QUICKLY, message: `${key}: ${done}` }).toBe(true);
    await this.page.keyboard.up(key);
  }

  /** What `read` gives once it has stopped changing, while the page goes on drawing. */
  async steady<T>(read: () => T): Promise<T> {
    await expect(async () => {
      const before = read();
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
      await this.settle();
      expect(read()).toEqual(before);
    }).toPass({ ...QUICKLY, timeout: 30_000 });
    return read();
  }

  /** How many the Canvas renderer has drawn. With WebGL, none. */
  canvasColours(): Promise<number> {
    return this.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data;
      return pixels ? new Set(new Uint32Array(pixels.buffer)).size : 0;
    });
  }

  async expectDrawnOnCanvas(): Promise<void> {
    await expect(async () => expect(await this.canvasColours()).toBeGreaterThan(50)).toPass({
      timeout: 30_000,
    });
  }

  /** A headless page never loses the focus by itself. */
  async loseFocus(): Promise<void> {
    await this.page.evaluate(() => dispatchEvent(new FocusEvent('blur')));
  }
}

// The state of the page of `sala dev`: the latest build, the match that plays it, and its clock.

import { signal } from '@preact/signals';
import { clamp } from '#common/game/clamp.ts';
import { DEV_EVENTS, DEV_TRACE, type DevNews } from '#common/protocol/dev.ts';
import type { OwnPage } from '#web/games/define-page.tsx';
import { loadGame } from '#web/outside/load-game.ts';
import { DevMatch, type DevSetup } from './dev-match.ts';
import type { Pane, PaneHost } from './pane.tsx';

export const MAX_PEOPLE = 4;
const BEAT_MS = 5;
/** Of a longer gap, as at a breakpoint, the rest is let go. */
const MAX_STEP_MS = 250;

export class Bench implements PaneHost {
  readonly choices = signal<Omit<DevSetup, 'game'>>({
    people: 2,
    bots: 1,
    level: 2,
    teams: 0,
    seed: 1,
    settings: {},
  });
  readonly latency = signal(0);
  readonly paused = signal(false);
  readonly fault = signal('');
  readonly game = signal<OwnPage | null>(null);
  readonly match = signal<DevMatch | null>(null);

  readonly #panes = new Map<Element | null, Pane>();
  #folder = '';
  #time = 0;
  #beatAt = performance.now();

  constructor() {
    let loading = Promise.resolve();
    new EventSource(DEV_EVENTS).onmessage = ({ data }) => {
      loading = loading.then(() => this.#take(JSON.parse(data))).catch(this.failed);
    };
    setInterval(() => {
      this.#advance(this.#sinceBeat);
      this.#beatAt = performance.now();
    }, BEAT_MS);
  }

  /** It stops the match, until the next build or round. */
  readonly failed = (error: unknown): void => {
    if (this.fault.peek()) return;
    const message = `${error}`;
    this.fault.value = message;
    void fetch(DEV_TRACE, { method: 'POST', body: (error as Error).stack }).then(async (answer) => {
      const trace = await answer.text();
      if (this.fault.peek() === message) this.fault.value = `${message}\n${trace}`;
    });
  };

  paneOpened(frame: Element | null, pane: Pane): void {
    this.#panes.set(frame, pane);
    this.#show(frame, pane);
  }

  /** Begins the round again, with any of its choices changed. */
  restart(changes: Partial<DevSetup> = {}): void {
    const game = this.game.peek()?.rules;
    if (!game) return;
    const wanted = { ...this.choices.peek(), ...changes };
    const { min, max } = game.seats;
    const people = clamp(wanted.people, 0, Math.min(max, MAX_PEOPLE));
    const bots = clamp(wanted.bots, Math.max(0, min - people), max - people);
    this.choices.value = { ...wanted, people, bots, teams: game.teams ? wanted.teams : 0 };
    this.fault.value = '';
    try {
      this.match.value = new DevMatch({ ...this.choices.peek(), game });
    } catch (error) {
      this.failed(error);
    }
    for (const [frame, pane] of this.#panes) this.#show(frame, pane);
  }

  step(): void {
    this.paused.value = true;
    this.#advance(1000 / (this.game.peek()?.rules.tickRate ?? 1));
  }

  get #sinceBeat(): number {
    return this.paused.peek() || this.fault.peek()
      ? 0
      : Math.min(MAX_STEP_MS, performance.now() - this.#beatAt);
  }

  #advance(ms: number): void {
    const match = this.match.peek();
    if (!match || ms === 0) return;
    this.#time += ms;
    match.latency = this.latency.peek();
    try {
      match.advance(ms);
    } catch (error) {
      this.failed(error);
    }
  }

  async #take(news: DevNews): Promise<void> {
    this.fault.value = 'fault' in news ? news.fault : '';
    if ('fault' in news) return;
    this.game.value = await loadGame(news.folder);
    // The panes need its styles, and this page does not.
    document.querySelector('link[href$="/page.css"]')?.remove();
    this.#folder = news.folder;
    this.restart();
  }

  #show(frame: Element | null, pane: Pane): void {
    const match = this.match.peek();
    const link = match?.links.find(({ seat }) => `${seat}` === frame?.getAttribute('data-seat'));
    if (!frame?.isConnected) this.#panes.delete(frame);
    else if (match && link)
      pane.show({
        folder: this.#folder,
        seat: link.seat,
        now: () => this.#time + this.#sinceBeat,
        latency: () => this.latency.peek(),
        connect: (deliver) => match.connect(link, deliver),
        send: (message) => match.send(link, message),
      });
  }
}

// Shows how far a contest has come: a line for each event, and on a terminal a status line below them.

import { duration } from '#common/protocol/duration.ts';
import type { GameReport } from './report.ts';
import { type Pairing, titleOf } from './schedule.ts';
import { describeGame } from './wording.ts';

const CLEAR_LINE = '\r\x1b[K';

export interface Screen {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

export class Progress {
  readonly #screen: Screen;
  readonly #planned: number;
  readonly #began = performance.now();
  readonly #running = new Map<number, string>();
  #redrawing: NodeJS.Timeout | undefined;
  #done: number;

  constructor(screen: Screen, planned: number, done = 0) {
    this.#done = done;
    this.#screen = screen;
    this.#planned = planned;
    if (screen.isTTY && process.env.TERM !== 'dumb') this.#redrawing = setInterval(() => this.#draw(), 1000);
  }

  say(line: string): void {
    this.#screen.write(`${this.#redrawing ? CLEAR_LINE : ''}${line}\n`);
    this.#draw();
  }

  started({ number, sides }: Pick<Pairing, 'number' | 'sides'>): void {
    const pairing = titleOf({ sides });
    this.#running.set(number, pairing);
    if (this.#redrawing) this.#draw();
    else this.say(`Game ${number}, ${pairing}: started`);
  }

  finished(game: GameReport): void {
    this.#running.delete(game.number);
    this.say(`[${++this.#done}/${this.#planned}] ${describeGame(game)}`);
  }

  close(): void {
    if (this.#redrawing) this.#screen.write(CLEAR_LINE);
    clearInterval(this.#redrawing);
    this.#redrawing = undefined;
  }

  #draw(): void {
    if (!this.#redrawing) return;
    const elapsed = duration((performance.now() - this.#began) / 1000);
    const playing = [...this.#running.values()].join(', ');
    const status = `${this.#done} of ${this.#planned} done in ${elapsed}. Playing: ${playing}`;
    // A line that wrapped could not be cleared.
    this.#screen.write(CLEAR_LINE + [...status].slice(0, (this.#screen.columns || 80) - 1).join(''));
  }
}

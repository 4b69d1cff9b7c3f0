// All the scripted players of one run, who arrive in whole matches.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '#common/game/contract.ts';
import { COUNTDOWN_MS } from '#common/protocol/limits.ts';
import { LoadPlayer } from './load-player.ts';
import { Metronome } from './metronome.ts';
import { Pings } from './pings.ts';
import type { Script } from './script.ts';
import type { Target } from './target.ts';

const ARRIVING_AT_ONCE = 64;
const PINGS_PER_SECOND = 100;
/** A match that has not begun by then counts for nothing until it does. */
const BEGUN_WITHIN_MS = 3 * COUNTDOWN_MS;
const POLL_MS = 50;
/** A prime, so that one ping after another goes to another match. */
const PING_STRIDE = 7919;

export interface CrowdSetup {
  readonly target: Target;
  readonly game: Game;
  readonly script: Script;
  readonly seats: number;
}

export interface Experience {
  /** The time in rounds, summed over the players, and the frames that came in it. */
  readonly playedMs: number;
  readonly frames: number;
  /** The ticks for which a player got to move. */
  readonly moves: number;
  readonly delayMs: number;
}

export class Crowd {
  matches = 0;

  readonly #setup: CrowdSetup;
  readonly #metronome = new Metronome();
  readonly #pings = new Pings();
  readonly #regulars: LoadPlayer[] = [];
  readonly #stops: (() => void)[];
  #moves = 0;

  constructor(setup: CrowdSetup) {
    this.#setup = setup;
    this.#stops = [
      this.#metronome.every(setup.game.tickRate, () => this.#moves++),
      this.#metronome.every(PINGS_PER_SECOND, () => {
        const ref = this.#pings.sent(performance.now());
        this.#regulars[(ref * PING_STRIDE) % this.#regulars.length]?.ping(ref);
      }),
    ];
  }

  /** Whether the server has kept some from playing, for want of time or memory. */
  get turnedAway(): boolean {
    return this.#regulars.some(({ toldBusy, hasPlayed }) => toldBusy && !hasPlayed);
  }

  /** Settles when that many are being played, or as many as the server will take. */
  async growTo(matches: number, signal: AbortSignal): Promise<void> {
    const atOnce = Math.ceil(ARRIVING_AT_ONCE / this.#setup.seats);
    while (this.matches < matches) {
      signal.throwIfAborted();
      try {
        await times(Math.min(atOnce, matches - this.matches), () => this.#startMatch());
      } catch (error) {
        if (!this.turnedAway) throw error;
        break;
      }
    }
    const deadline = performance.now() + BEGUN_WITHIN_MS;
    while (performance.now() < deadline && !this.#regulars.every(({ hasPlayed }) => hasPlayed)) {
      await sleep(POLL_MS, undefined, { signal });
    }
  }

  /** Since the last call. */
  take(): Experience {
    const plays = this.#regulars.map((regular) => regular.takePlay());
    const moves = this.#moves;
    this.#moves = 0;
    return {
      playedMs: plays.reduce((sum, { ms }) => sum + ms, 0),
      frames: plays.reduce((sum, { frames }) => sum + frames, 0),
      moves,
      delayMs: this.#pings.take(performance.now()),
    };
  }

  async leave(): Promise<void> {
    for (const stop of this.#stops) stop();
    await Promise.all(this.#regulars.map((regular) => regular.leave()));
  }

  async #startMatch(): Promise<void> {
    const { seats } = this.#setup;
    const first = await this.#arrive();
    const match = await first.sit({ type: 'create', title: 'sala load', seats, start: 'full' });
    await times(seats - 1, async () => (await this.#arrive()).sit({ type: 'join' }, match));
    this.matches++;
  }

  async #arrive(): Promise<LoadPlayer> {
    const { target, game, script } = this.#setup;
    const wire = await target.connect();
    const onPong = (ref: number): void => this.#pings.answered(ref, performance.now());
    const regular = new LoadPlayer({ wire, game, script, metronome: this.#metronome, onPong });
    this.#regulars.push(regular);
    return regular;
  }
}

/** Side by side. A failure waits for the rest, so that nobody arrives after the crowd has left. */
async function times(count: number, job: () => Promise<unknown>): Promise<void> {
  for (const outcome of await Promise.allSettled(Array.from({ length: count }, job))) {
    if (outcome.status === 'rejected') throw outcome.reason;
  }
}

// A scripted player who takes one seat, asks for a rematch after each round, and keeps count of its play.

import { randomBytes } from 'node:crypto';
import type { Command } from '#common/client/line.ts';
import type { Answer, Joined } from '#common/protocol/answers.ts';
import { refused } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Phase } from '#common/protocol/view.ts';
import { type PlayerSetup, ScriptedPlayer } from './player.ts';
import type { Wire } from './wire.ts';

const SEATED_WITHIN_MS = 10_000;
const GONE_WITHIN_MS = 3000;

/** Only what falls within rounds. */
export interface Play {
  readonly ms: number;
  readonly frames: number;
}

type RegularSetup = Pick<PlayerSetup, 'wire' | 'metronome' | 'game' | 'script'> & {
  onPong(ref: number): void;
};

export class LoadPlayer {
  hasPlayed = false;
  /** The server has said that it has no room for this player's table or round. */
  toldBusy = false;

  readonly #wire: Wire;
  readonly #player: ScriptedPlayer;
  #awaitingSeat: ((answer: Answer) => void) | undefined;
  #phase: Phase | undefined;
  #play = { ms: 0, frames: 0 };
  /** How far `#play` has been counted. */
  #mark = { at: 0, updates: 0 };

  constructor({ onPong, ...setup }: RegularSetup) {
    const secret = (bytes: number): string => randomBytes(bytes).toString('hex');
    this.#wire = setup.wire;
    this.#player = new ScriptedPlayer({
      ...setup,
      delivery: 'stream',
      identity: { key: secret(12), inbox: secret(8), name: `Load ${secret(5)}` },
      onTable: ({ phase }) => this.#enter(phase),
      onAnswer: (answer) => {
        if (answer.type === 'error' && answer.code === 'server_busy') this.toldBusy = true;
        if (answer.type === 'pong' && answer.ref !== undefined) onPong(answer.ref);
        else if (answer.type === 'unseated') this.#enter(undefined);
        else this.#awaitingSeat?.(answer);
      },
    });
  }

  sit(command: Command, at?: MatchAddress): Promise<Joined> {
    let deadline: NodeJS.Timeout;
    return new Promise<Joined>((resolve, reject) => {
      const fail = (cause: string): void => reject(refused('offline', `A player got no seat: ${cause}.`));
      deadline = setTimeout(fail, SEATED_WITHIN_MS, 'the server did not answer');
      this.#awaitingSeat = (answer): void => {
        if (answer.type === 'joined') resolve(answer);
        if (answer.type === 'error') fail(`${answer.message} (${answer.code})`);
      };
      this.#player.sit(command, at);
    }).finally(() => {
      clearTimeout(deadline);
      this.#awaitingSeat = undefined;
    });
  }

  ping(ref: number): void {
    this.#player.send({ type: 'ping', ref });
  }

  /** Since the last call. */
  takePlay(): Play {
    this.#count();
    const play = this.#play;
    this.#play = { ms: 0, frames: 0 };
    return play;
  }

  /** It lets the server hang up, which shows that the seat has been given back. */
  async leave(): Promise<void> {
    this.#player.leave();
    this.#player.stop();
    this.#wire.send({ cmd: 'disconnect' });
    const deadline = setTimeout(() => this.#wire.destroy(), GONE_WITHIN_MS);
    await this.#wire.closed;
    clearTimeout(deadline);
  }

  #enter(phase: Phase | undefined): void {
    if (phase === this.#phase) return;
    this.#count();
    this.#phase = phase;
    if (phase === 'playing') this.hasPlayed = true;
    if (phase === 'finished') this.#player.send({ type: 'ready' }, this.#player.seat);
  }

  #count(): void {
    const mark = { at: performance.now(), updates: this.#player.updates };
    if (this.#phase === 'playing') {
      this.#play.ms += mark.at - this.#mark.at;
      this.#play.frames += mark.updates - this.#mark.updates;
    }
    this.#mark = mark;
  }
}

// One ninja's inputs, from the actions of one player or of both.

import { type Actions, type Controls, Latch } from 'sala/page';
import type { NoodleInput } from '#common/games/noodle/view.ts';
import type { Action, Player } from './scheme.ts';

/** The samurai is nearly as fast as a ninja, so a stick that is pushed half way already runs flat out. */
const EAGERNESS = 2.5;

export class Steering implements Controls<NoodleInput> {
  readonly #latch: Latch<Action>;
  readonly #players: readonly Player[];

  constructor(actions: Actions<Action>, ...players: Player[]) {
    this.#latch = new Latch(actions);
    this.#players = players;
  }

  read(): NoodleInput {
    const latch = this.#latch;
    const push = this.#players.reduce<number>((sum, who) => sum + latch.axis(`left${who}`, `right${who}`), 0);
    const held = (move: 'jump' | 'attack'): boolean =>
      this.#players.map((who) => latch.button(`${move}${who}`)).includes(true);
    return { move: Math.max(-1, Math.min(1, EAGERNESS * push)), jump: held('jump'), attack: held('attack') };
  }

  sent(): void {
    this.#latch.sent();
  }
}

// The real rules, with two changes. A round outlasts players who do nothing, and a test can have it
// emit an event that the first seat hears, so that it knows when a sound is old.

import type { Game, GameTypes } from '#common/game/contract.ts';
import { conquista } from '#common/games/conquista/game.ts';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import { leadLimitAt, scrollAt } from '#common/games/noodle/scroll.ts';
import { change } from '#common/games/noodle/state.ts';
import { START_X } from '#common/games/noodle/tuning.ts';
import { raycast } from '#common/games/raycast/game.ts';
import { OPEN_STREET } from '../noodle/variants.ts';

export const GAME_IDS = ['conquista', 'raycast', 'noodle'] as const;
export type GameId = (typeof GAME_IDS)[number];

const NOISE_EVERY_TICKS = 6;

export class Staging {
  noisy = false;
  /** Of the Conquista round that is being played. */
  battlefield: ConquistaMap | undefined;

  readonly games: readonly Game[] = [
    this.#staged(conquista, { type: 'upgraded', seat: 0, city: 0, level: 2 }, ({ map }) => {
      this.battlefield = map;
    }),
    this.#staged(raycast, { type: 'took', seat: 0, kind: 'bullets' }),
    this.#staged(OPEN_STREET, { type: 'took', seat: 0 }, ({ state }) => {
      // Both are carried along, the first too far ahead to be hit, or to hear the samurai growl.
      for (const runner of state.runners) {
        const x = runner.ninja.seat === 0 ? leadLimitAt(state.tick) : scrollAt(state.tick) + START_X;
        change(runner, { x: Math.floor(x) });
      }
    }),
  ];

  #staged<T extends GameTypes>(game: Game<T>, noise: T['event'], after?: Game<T>['step']): Game<T> {
    let ticks = 0;
    return {
      ...game,
      step: (round, inputs, emit) => {
        game.step(round, inputs, emit);
        after?.(round, inputs, emit);
        if (this.noisy && ++ticks % NOISE_EVERY_TICKS === 0) emit(noise);
      },
    };
  }
}

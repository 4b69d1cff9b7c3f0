// A round set out by hand, for examples of the rules.

import type { Refusal } from '#common/protocol/refusals.ts';
import { commands } from '../commands.ts';
import { conquista } from '../game.ts';
import type { ConquistaCommand, SendMode } from '../orders.ts';
import type { ConquistaRound } from '../state.ts';
import type { CityView, ConquistaEvent, ConquistaView } from '../view.ts';
import { startRound } from './play.ts';

/** By default neutral, of level 1, holding 10, and in a row 100 apart: a second's march. */
export type Placed = Partial<Omit<CityView, 'id'>>;

export class Board {
  readonly round: ConquistaRound;
  readonly events: ConquistaEvent[] = [];
  readonly #emit = (event: ConquistaEvent): void => void this.events.push(event);

  constructor(placed: readonly Placed[], timeLimit?: number, teams = 0) {
    const cities = placed.map(({ x, y = 0, level = 1, population = 10 }, id) => {
      return { x: x ?? id * 100, y, level, population, start: false };
    });
    const seats = [...new Set(placed.flatMap(({ owner }) => owner ?? []))].sort((a, b) => a - b);
    this.round = startRound(
      { name: 'Board', width: 1000, height: 1000, cities },
      seats,
      0,
      timeLimit,
      false,
      teams,
    );
    for (const city of this.round.state.cities) city.owner = placed[city.id]?.owner ?? null;
  }

  get view(): ConquistaView {
    return conquista.view(this.round);
  }

  city(id: number): CityView | undefined {
    return this.view.cities[id];
  }

  order(seat: number, command: ConquistaCommand): Refusal | undefined {
    return commands.apply(this.round, seat, command, this.#emit);
  }

  send(seat: number, from: number, to: number, mode: SendMode = 3): this {
    const refusal = this.order(seat, { type: 'send', from, to, mode });
    if (refusal) throw new Error(refusal.message);
    return this;
  }

  forfeit(seat: number): this {
    conquista.forfeit(this.round, seat, this.#emit);
    return this;
  }

  run(ticks: number): this {
    for (let tick = 0; tick < ticks; tick++) conquista.step(this.round, [], this.#emit);
    return this;
  }
}

// Lets a program that takes turns play a round in real time. It gets the newest view whenever a turn has passed and it
// has answered the last, and the round does not wait for it.

import type { Game } from '#common/game/contract.ts';
import type { RefusedOrder } from '#common/lockstep/messages.ts';
import { startMessage, unknownCommand } from '#common/lockstep/round.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { GameId, Input, Order, Player, View } from '#sdk/index.ts';
import type { Blame } from './faults.ts';
import type { TurnTaker } from './turn-taker.ts';

/** Views come ten a second, so one that is nearly due will do. */
const EARLY_TICKS = 1;

export class LiveTurns {
  readonly #game: Game;
  readonly #taker: TurnTaker;
  readonly #blame: Blame;
  #refused: RefusedOrder[] = [];
  #turn = 0;
  #lastTick = -Infinity;
  #failed = false;

  constructor(game: Game, taker: TurnTaker, blame: Blame) {
    this.#game = game;
    this.#taker = taker;
    this.#blame = blame;
  }

  /** The program's next view says so. */
  refused(refusal: Refusal): void {
    this.#refused.push(refusal);
  }

  async think(view: View<GameId>, map: unknown, player: Player<GameId>): Promise<void> {
    const { ticksPerTurn } = this.#game;
    const { tick, state } = view;
    // A round that was recovered goes back to its checkpoint.
    if (this.#failed || Math.abs(tick - this.#lastTick) < ticksPerTurn - EARLY_TICKS) return;
    if (this.#turn === 0) this.#taker.tell(startMessage(view, map, player.seat, ticksPerTurn));
    this.#lastTick = tick;
    const refused = this.#refused.splice(0);
    const { turn, problem, fault } = await this.#taker.ask({
      type: 'view',
      turn: this.#turn++,
      tick,
      state,
      refused,
    });
    this.#failed = fault !== undefined;
    if (fault) this.#blame(fault);
    if (problem) this.refused({ code: 'bad_message', message: problem });
    for (const command of turn?.commands ?? []) {
      const type = `${(command as { type?: unknown } | null)?.type}`;
      // Or a turn could leave the table, or chat.
      if (Object.hasOwn(this.#game.commands?.schemas ?? {}, type)) player.send(command as Order<GameId>);
      else this.refused(unknownCommand(this.#game));
    }
    if (turn?.input) player.input(turn.input as Input<GameId>);
  }
}

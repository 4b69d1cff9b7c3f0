// Plays Conquista at full speed, calling the rules as a match does.

import { Outlooks } from '#common/game/outlooks.ts';
import { createRandom, nextSeed } from '#common/game/random.ts';
import type { ConquistaTypes } from '#common/games/conquista/state.ts';
import { inTurn } from '#common/match/testing/in-turn.ts';
import type { BotLevel } from '#common/protocol/view.ts';
import { commands } from '../commands.ts';
import { conquista } from '../game.ts';
import type { ConquistaMap } from '../map.ts';
import type { ConquistaCommand } from '../orders.ts';
import { type ConquistaOutcome, outcome } from '../outcome.ts';
import type { ConquistaRound } from '../state.ts';
import type { ConquistaEvent } from '../view.ts';

/** Gives one seat's orders for the coming tick. */
export type Strategy = (round: ConquistaRound, seat: number) => readonly ConquistaCommand[];

export function startRound(
  map: ConquistaMap,
  seats: readonly number[],
  seed: number,
  timeLimit = 15,
  fog = false,
  teams = 0,
): ConquistaRound {
  const settings = { timeLimit, fog };
  return {
    map,
    settings,
    state: conquista.setup({ map, settings, seats, teams: inTurn(seats, teams), seed }),
  };
}

export function bot(level: BotLevel, seed: number): Strategy {
  const mind = conquista.bots.create(level, seed);
  let outlooks: Outlooks<ConquistaTypes> | undefined;
  return (round, seat) => {
    if (!round.settings.fog && round.state.tick < mind.wakes) return [];
    outlooks ??= new Outlooks(conquista, round);
    outlooks.look(round.state.tick, []);
    return conquista.bots.think(mind, outlooks.of(seat), seat).commands ?? [];
  };
}

export interface Played extends ConquistaOutcome {
  readonly seconds: number;
}

/** Seat n is played by `players[n]`, a bot's level or a strategy. Throws if an order is refused. */
export function play(
  map: ConquistaMap,
  players: readonly (BotLevel | Strategy)[],
  seed: number,
  onTick?: (round: ConquistaRound, events: readonly ConquistaEvent[]) => void,
  fog = false,
): Played {
  const round = startRound(map, [...players.keys()], seed, 15, fog);
  const random = createRandom(seed);
  const strategies = players.map((player) =>
    typeof player === 'number' ? bot(player, nextSeed(random)) : player,
  );
  for (;;) {
    const events: ConquistaEvent[] = [];
    const emit = (event: ConquistaEvent): void => void events.push(event);
    for (const [seat, orders] of strategies.map((strategy, seat) => strategy(round, seat)).entries()) {
      for (const order of orders) {
        const refusal = commands.apply(round, seat, order, emit);
        if (refusal) throw new Error(`Seat ${seat} was refused: ${refusal.message}`);
      }
    }
    conquista.step(round, [], emit);
    onTick?.(round, events);
    const result = outcome(round);
    if (result) return { ...result, seconds: round.state.tick / conquista.tickRate };
  }
}

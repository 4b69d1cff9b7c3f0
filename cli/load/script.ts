// What a scripted player does in each tick. A game's own bots play one round ahead of time, so that
// under load a move costs a look-up. Played back blind it is no longer clever, but it is the same traffic.

import type { BotMove, Game, GameTypes, SeatInput } from '#common/game/contract.ts';
import { Outlooks } from '#common/game/outlooks.ts';
import { createRandom, nextSeed } from '#common/game/random.ts';
import { defaultOptions, type MapFinder } from '#common/match/options.ts';

/** In a game with steering, every move has a whole input. */
export type Script = (seat: number, tick: number) => BotMove<GameTypes>;

const RECORDED_SECONDS = 30;
const BOT_LEVEL = 2;

/** It starts over when the recording ends, and seats beyond `players` borrow the others' moves. */
export function botScript(game: Game, maps: MapFinder, players: number, seed: number): Script {
  const { bots, commands, steering } = game;
  const random = createRandom(seed);
  const { map: source, settings } = defaultOptions(game, maps, '');
  const map = source.generate(nextSeed(random), players);
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const round = { map, settings, state: game.setup({ map, settings, seats, seed: nextSeed(random) }) };
  const minds = seats.map(() => bots.create(BOT_LEVEL, nextSeed(random)));
  const held = new Map<number, object>();
  const ticks: BotMove<GameTypes>[][] = [];
  const outlooks = new Outlooks(game, round);

  while (ticks.length < RECORDED_SECONDS * game.tickRate && !game.outcome(round)) {
    const events: unknown[] = [];
    const emit = (event: unknown): void => void events.push(event);
    const moves = minds.map((mind, seat): BotMove<GameTypes> => {
      const move = bots.think(mind, outlooks.of(seat), seat);
      for (const command of move.commands ?? []) commands?.apply(round, seat, command, emit);
      if (move.input) held.set(seat, move.input);
      return steering ? { ...move, input: { ...steering.rest(round, seat), ...held.get(seat) } } : move;
    });
    const inputs = moves.flatMap(({ input }, seat): SeatInput<GameTypes>[] => {
      return input ? [{ seat, input, lag: 0 }] : [];
    });
    game.step(round, inputs, emit);
    outlooks.look(ticks.push(moves), events);
  }
  return (seat, tick) => ticks[tick % ticks.length]?.[seat % players] ?? {};
}

// What a seated visitor does between rounds, so that tables keep starting whoever has vanished from them.

import type { ScriptedPlayer } from '#cli/load/player.ts';
import type { Game } from '#common/game/contract.ts';
import { chance, type Random } from '#common/game/random.ts';

/** For a game that has a time limit: rounds short enough to end within a visit. */
const SHORT_ROUND = { timeLimit: 0.5 };
/** The chance, each second, that an owner tires of waiting. */
const IMPATIENCE = 0.25;

/** Call it once a second. */
export function tendTable(player: ScriptedPlayer, game: Game, random: Random): void {
  const { seat, table } = player;
  if (!seat || !table || table.phase === 'playing' || table.phase === 'countdown') return;
  const owns = table.owner === seat.seat;
  if (owns && 'timeLimit' in table.settings && table.settings.timeLimit !== SHORT_ROUND.timeLimit) {
    player.send({ type: 'settings', settings: SHORT_ROUND }, seat);
  } else if (!table.players.some((one) => one.seat === seat.seat && one.ready)) {
    player.send({ type: 'ready' }, seat);
  } else if (owns && chance(random, IMPATIENCE)) {
    player.send({ type: table.players.length < game.seats.min ? 'add_bot' : 'start' }, seat);
  }
}

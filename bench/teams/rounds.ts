// Plays built-in bots against each other at full speed, through the `Play` that every match uses.

import type { Game } from '#common/game/contract.ts';
import { games } from '#common/games/index.ts';
import { changeOptions, defaultOptions, type MatchOptions } from '#common/match/options.ts';
import { Play } from '#common/match/play.ts';
import type { TableOptions } from '#common/protocol/commands.ts';
import { RefusalError } from '#common/protocol/refusals.ts';
import type { BotLevel, Result } from '#common/protocol/view.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';

export const { library } = await loadMapLibrary(games, [SHIPPED_MAPS]);

export function optionsFor(game: Game, request: TableOptions): MatchOptions {
  const options = changeOptions(game, library, defaultOptions(game, library, ''), request);
  if (options.refusal) throw new RefusalError(options.refusal);
  return options.value;
}

/** `levels` is by team. The seats go to the teams in turn. `ticked` is called after every tick. */
export function playRound(
  game: Game,
  options: MatchOptions,
  levels: readonly BotLevel[],
  seed: number,
  ticked?: (play: Play) => void,
): Result {
  const seats = Array.from({ length: options.seats }, (_, seat) => ({
    seat,
    team: options.teams > 0 ? seat % options.teams : undefined,
    name: `Bot ${seat}`,
    level: levels[seat % levels.length] ?? 2,
  }));
  const play = Play.deal(game, options, seats, seed);
  const table = { attendance: { seats, silent: [], unattended: false } };
  for (;;) {
    play.step();
    ticked?.(play);
    const conclusion = play.conclusion(table);
    if (conclusion) return conclusion.result;
  }
}

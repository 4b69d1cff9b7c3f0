// What every game of a contest has in common: the game, its maps and settings, and the limits.

import type { Game } from '#common/game/contract.ts';
import type { MapFinder, MatchOptions } from '#common/match/options.ts';
import { refused } from '#common/protocol/refusals.ts';
import { MAX_TEAMS, TEAM_COUNTS } from '#common/protocol/view.ts';
import { OptionChooser } from '#room/maps/chosen-options.ts';
import type { TurnClock } from '../programs/turn-taker.ts';
import type { ArenaFlags } from './flags.ts';

/** A game that has this setting judges for itself who is ahead when the time is up. */
const TIME_SETTING = 'timeLimit';

export interface Rules {
  readonly game: Game;
  readonly maps: MapFinder;
  /** For each map, with seats for the largest table. */
  readonly options: readonly MatchOptions[];
  readonly speed: number;
  readonly clock: TurnClock;
  /** When a game that has no time limit of its own is broken off as a draw. */
  readonly lastTick: number;
}

export async function readRules(games: readonly Game[], flags: ArenaFlags): Promise<Rules> {
  const chooser = await OptionChooser.open(games);
  const game = chooser.game(flags.game);
  const { timeLimit, teamSize, seats: sides } = flags;
  const judges = TIME_SETTING in game.settings.parse({});
  const settings = { ...flags.set, ...(judges && timeLimit ? { [TIME_SETTING]: timeLimit } : {}) };
  const teams = teamSize && TEAM_COUNTS.find((count) => count === sides);
  if (teamSize && !teams) throw refused('bad_option', `--seats: at most ${MAX_TEAMS} teams can play.`);
  const request = { seats: sides * (teamSize ?? 1), settings, ...(teams && { teams }) };
  const options = [];
  for (const map of new Set(flags.map ?? [undefined]))
    options.push(await chooser.choose(game, { ...request, map }));
  return {
    game,
    maps: chooser.maps,
    options,
    speed: flags.speed,
    clock: { start: 1000 * flags.joinWithin, turn: 1000 * flags.turnTime, bank: 1000 * flags.timeBank },
    lastTick: judges || !timeLimit ? Number.POSITIVE_INFINITY : Math.ceil(timeLimit * 60 * game.tickRate),
  };
}

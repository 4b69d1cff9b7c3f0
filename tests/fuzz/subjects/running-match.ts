// A match just after its countdown, with a person in seat 0 and a bot in seat 1.

import type { Game } from '#common/game/contract.ts';
import { Match } from '#common/match/match.ts';
import { defaultOptions } from '#common/match/options.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { library } from './maps.ts';

export const PLAYER = 'player';

export interface MatchHandle {
  readonly match: Match;
  tick(): Snapshot;
}

export function runningMatch(game: Game, seed: number): MatchHandle {
  const options = defaultOptions(game, library, 'Fuzz');
  const match = new Match({ game, code: 'FUZZ', options, maps: library, seed, now: 0 });
  let now = 0;
  function tick(): Snapshot {
    now += 1000 / game.tickRate;
    match.table.heard(PLAYER);
    return match.tick(now);
  }
  match.table.join(PLAYER, 'Ana');
  match.table.commands.run(PLAYER, { type: 'add_bot', level: 3 });
  match.table.commands.run(PLAYER, { type: 'start' });
  while (!match.table.running) tick();
  return { match, tick };
}

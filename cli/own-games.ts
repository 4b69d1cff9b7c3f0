// The games that this run of `sala` has: those that come with it, and any that `--game` or SALA_GAMES names by a path.

import { delimiter, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Game } from '#common/game/contract.ts';
import { games as shipped } from '#common/games/index.ts';
import { refused } from '#common/protocol/refusals.ts';
import { builtGames, openBuiltGame } from '#room/built-games.ts';
import { findGame, listGames } from './game-name.ts';

/** Every command's flags are made from the games, so these are read before the rest. */
export async function loadGames(args: readonly string[]): Promise<Game[]> {
  const { values } = parseArgs({
    args: [...args],
    strict: false,
    options: { game: { type: 'string', multiple: true } },
  });
  const listed = (process.env.SALA_GAMES ?? '').split(delimiter).filter(Boolean);
  const games = [...shipped];
  for (const path of [...listed, ...(values.game ?? []).filter((value) => typeof value === 'string')]) {
    if (findGame(games, path) && !listed.includes(path)) continue;
    const game = await openBuiltGame(path).catch((error: Error) => {
      if (!/^[\w ]+$/.test(path) || !error.message.includes('no such folder')) throw error;
      throw refused(
        'bad_option',
        `there is no game ${path}, and no such folder. The games are ${listGames(games)}.`,
      );
    });
    const [rival] = games.filter(({ id }) => id === game.id);
    const [{ folder } = { folder: undefined }] = builtGames(rival ? [rival] : []).map(({ build }) => build);
    if (folder === game.build.folder) continue;
    if (rival)
      throw refused(
        'bad_option',
        `the game ${path} has the id ${game.id}, and so has ${folder ?? 'a game that comes with Sala'}.`,
      );
    games.push(game);
  }
  // For the Sala that `sala load` starts.
  process.env.SALA_GAMES = builtGames(games)
    .map(({ build }) => resolve(build.folder))
    .join(delimiter);
  return games;
}

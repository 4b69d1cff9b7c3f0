// A game as someone chooses it on the command line: by its id or by the title that the page shows, and with settings.

import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import type { Game } from '#common/game/contract.ts';
import { builtGames } from '#room/built-games.ts';

const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export function listGames(games: readonly Game[]): string {
  const label = ({ id, reference }: Game): string =>
    reference && fold(reference.title) !== id ? `${id} (${reference.title})` : id;
  return games.map(label).join(', ');
}

/** By its id, its title, or the path from which it was loaded. */
export function findGame(games: readonly Game[], name: string): Game | undefined {
  const folders = [resolve(name), resolve('node_modules', name)];
  return (
    games.find(({ id, reference }) => [id, reference?.title ?? id].map(fold).includes(fold(name))) ??
    builtGames(games).find(({ build }) => folders.includes(build.folder))
  );
}

/** The parser gives the id. */
export function gameParser(games: readonly Game[]): (value: string) => string {
  return (value) => {
    const game = findGame(games, value);
    if (game) return game.id;
    throw new InvalidArgumentError(`The games are ${listGames(games)}.`);
  };
}

export function gameOption(games: readonly Game[]): Option {
  return new Option('--game <id|path>', `the game to play: ${listGames(games)}, or a built game's folder`)
    .argParser(gameParser(games))
    .default(games[0]?.id);
}

/** For a command that plays them all. `loadGames` has read it already. */
export function ownGamesOption(): Option {
  return new Option('--game <path>', "a built game's folder or package; may be repeated").env('SALA_GAMES');
}

export function settingOption(): Option {
  return new Option('--set <name=value>', 'a setting of the game; may be repeated').argParser(addSetting);
}

function addSetting(pair: string, earlier: object | undefined): object {
  const [, name, text] = /^(\w+)=(.+)$/.exec(pair) ?? [];
  if (!name || !text) throw new InvalidArgumentError('Give a name and a value, such as lives=5.');
  try {
    return { ...earlier, [name]: JSON.parse(text) };
  } catch {
    return { ...earlier, [name]: text };
  }
}

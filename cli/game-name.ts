// A game as someone chooses it on the command line: by its id or by the title that the page shows, and with settings.

import { InvalidArgumentError, Option } from 'commander';
import type { Game } from '#common/game/contract.ts';

const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export function listGames(games: readonly Game[]): string {
  const label = ({ id, reference }: Game): string =>
    reference && fold(reference.title) !== id ? `${id} (${reference.title})` : id;
  return games.map(label).join(', ');
}

/** The parser gives the id. */
export function gameParser(games: readonly Game[]): (value: string) => string {
  return (value) => {
    const named = ({ id, reference }: Game): boolean =>
      [id, fold(reference?.title ?? id)].includes(fold(value));
    const game = games.find(named);
    if (game) return game.id;
    throw new InvalidArgumentError(`The games are ${listGames(games)}.`);
  };
}

export function gameOption(games: readonly Game[]): Option {
  return new Option('--game <id>', `the game to play: ${listGames(games)}`)
    .argParser(gameParser(games))
    .default(games[0]?.id);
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

// A game as someone names it on the command line: by its id, or by the title that the page shows.

import { InvalidArgumentError } from 'commander';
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

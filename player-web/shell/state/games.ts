// Finds a game by its id, and loads its screens.

import type { GameScreens, PageGame, PageTypes } from '#web/games/contract.ts';
import { pageGames } from '#web/games/index.ts';
import { fontsReady } from '#web/theme/fonts.ts';
import { useLazy } from '../parts/lazy.ts';

export type Screens = GameScreens<PageTypes>;

export function findGame(id: string | undefined): PageGame | undefined {
  return pageGames.find((game) => game.id === id);
}

/** Any map but those that come with the game keeps the name that its author gave it. */
export function mapName(game: string, name: string): string {
  const names = findGame(game)?.text().mapNames ?? {};
  return (Object.hasOwn(names, name) && names[name]) || name;
}

/** Begins to fetch what a round needs. A failure is left for the screen that needs it to report. */
export function fetchAhead(id: string | undefined): void {
  const game = findGame(id);
  if (game) void Promise.allSettled([game.load(), fontsReady()]);
}

export function useScreens(game: PageGame): Screens | undefined {
  return useLazy(() => game.load(), game);
}

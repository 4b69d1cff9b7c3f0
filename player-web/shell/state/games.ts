// Finds a game by its id, and loads its screens.

import { useEffect, useState } from 'preact/hooks';
import type { GameScreens, PageGame, PageTypes } from '#web/games/contract.ts';
import { pageGames } from '#web/games/index.ts';

export type Screens = GameScreens<PageTypes>;

export function findGame(id: string | undefined): PageGame | undefined {
  return pageGames.find((game) => game.id === id);
}

/** Any map but those that come with the game keeps the name that its author gave it. */
export function mapName(game: string, name: string): string {
  const names = findGame(game)?.text().mapNames ?? {};
  return (Object.hasOwn(names, name) && names[name]) || name;
}

/** Undefined while they load. A failure is thrown, since only a reload makes a browser fetch them again. */
export function useScreens(game: PageGame): Screens | undefined {
  const [outcome, setOutcome] = useState<{ game: PageGame; screens?: Screens; error?: unknown }>();
  useEffect(() => {
    game.load().then(
      (screens) => setOutcome({ game, screens }),
      (error: unknown) => setOutcome({ game, error }),
    );
  }, [game]);
  if (outcome?.game !== game) return undefined;
  if (!outcome.screens) throw outcome.error;
  return outcome.screens;
}

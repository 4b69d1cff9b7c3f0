// Puts the host's own games at the head of the page's list, before anything is drawn.

import { GAMES_META, type GamesMeta } from '#common/protocol/built-games.ts';
import { pageGames } from '#web/games/index.ts';

export function listedGames(): GamesMeta {
  const listed = document.querySelector<HTMLMetaElement>(`meta[name="${GAMES_META}"]`)?.content;
  return listed ? JSON.parse(decodeURIComponent(listed)) : { folders: [] };
}

/** One that fails costs only itself. */
export async function addGames({ folders }: GamesMeta): Promise<void> {
  for (const folder of folders.toReversed()) {
    await import('./load-game.ts')
      .then(({ loadGame }) => loadGame(folder))
      .then((game) => pageGames.unshift(game), console.error);
  }
}

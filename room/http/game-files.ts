// Serves the page's part of each built game, and tells the page which there are.

import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { GAMES_META, type GamesMeta } from '#common/protocol/built-games.ts';
import type { BuiltGame } from '../built-games.ts';
import { metaTag } from './page.ts';

export function folderOf({ id, build }: BuiltGame): string {
  return `games/${id}/${build.hash}`;
}

export function gamesTag(listed: GamesMeta): string {
  return metaTag(GAMES_META, listed);
}

/** Below `/games`. They need no password, like the rest of the page. */
export function gameFileRoutes(games: () => readonly BuiltGame[]): Hono {
  return new Hono().get('/:id/:hash/:file{page\\.(?:js|css)}', compress(), (context) => {
    const { id, hash, file } = context.req.param();
    const text = games().find((game) => game.id === id && game.build.hash === hash)?.build.pageFiles[file];
    if (text === undefined) return context.notFound();
    return context.body(text, 200, {
      'Content-Type': `text/${file.endsWith('.js') ? 'javascript' : 'css'}; charset=utf-8`,
      'Cache-Control': 'public, max-age=31536000, immutable',
      Vary: 'Accept-Encoding',
    });
  });
}

// The routes about what has been played: results, replays and standings.

import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { check } from '#common/protocol/check.ts';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import type { Store } from '../store/store.ts';
import { type ApiAnswer, failure } from './api.ts';

const limit = z.coerce.number().int().min(1).max(200).default(50);
const resultsQuery = z.object({
  limit,
  before: z.string().optional(),
  game: z.string().optional(),
  all: z.stringbool().optional(),
});
const standingsQuery = z.object({ limit, offset: z.coerce.number().int().min(0).default(0) });

interface HistorySources {
  readonly games: readonly Game[];
  readonly store: Store;
}

/** Undefined for a path that is none of these. */
export async function answerHistory(
  { games, store }: HistorySources,
  path: readonly string[],
  search: URLSearchParams,
): Promise<ApiAnswer | undefined> {
  const [route, id = ''] = path;
  const fields = Object.fromEntries(search);
  try {
    if (path.length === 1 && route === 'results') {
      const query = check(resultsQuery, fields);
      if (query.refusal) return failure(400, query.refusal.message);
      return { status: 200, body: await store.rounds.list(query.value) };
    }
    if (path.length === 2 && route === 'standings') {
      const query = check(standingsQuery, fields);
      if (query.refusal) return failure(400, query.refusal.message);
      if (!games.some((game) => game.id === id)) return failure(404, 'There is no such game.');
      return { status: 200, body: await store.ratings.leaders(id, query.value.limit, query.value.offset) };
    }
    return path.length === 2 && route === 'replays' ? await answerReplay(store, id) : undefined;
  } catch (error) {
    if (store.data.trouble === undefined) throw error;
    return failure(503, 'The data folder cannot be used just now.');
  }
}

async function answerReplay(store: Store, id: string): Promise<ApiAnswer> {
  const file = await store.rounds.replay(id);
  if (file === 'unknown') return failure(404, 'No round with that id has ended.');
  if (file === 'gone') return failure(410, 'That replay was deleted to make room, or was damaged.');
  return {
    status: 200,
    body: file,
    headers: { 'Content-Disposition': `attachment; filename="${id}${REPLAY_ENDING}"` },
  };
}

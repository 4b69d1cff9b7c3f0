// The routes about what has been played: results, replays and standings.

import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { check } from '#common/protocol/check.ts';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import type { Store } from '../store/store.ts';
import { type ApiAnswer, failure } from './api.ts';
import { MAX_PIPELINED, waitForTurn } from './pipelining.ts';

/** Of lists, and again of replays: those that wait for the store, or for their reader to take them. */
export const MAX_OPEN_ANSWERS = 256;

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

/** `path` is the decoded segments after `api`. It gives undefined for a path that is none of these. */
export type HistoryRoutes = (
  response: ServerResponse,
  path: readonly string[],
  search: URLSearchParams,
) => Promise<ApiAnswer | undefined>;

export function historyRoutes({ games, store }: HistorySources): HistoryRoutes {
  const open = { lists: 0, replays: 0 };

  async function admit(
    response: ServerResponse,
    kind: keyof typeof open,
    read: () => Promise<ApiAnswer>,
  ): Promise<ApiAnswer> {
    if (!(await waitForTurn(response))) {
      return busy(`A connection may have ${MAX_PIPELINED} requests waiting. Read their answers first.`);
    }
    if (open[kind] >= MAX_OPEN_ANSWERS) return busy(`Sala is already sending ${MAX_OPEN_ANSWERS} ${kind}.`);
    open[kind]++;
    const answer = read().catch((error: unknown) => {
      if (store.data.trouble === undefined) throw error;
      return failure(503, 'The data folder cannot be used just now.');
    });
    void Promise.allSettled([answer, once(response, 'close')]).then(() => open[kind]--);
    return answer;
  }

  return async (response, path, search) => {
    const [route, id = ''] = path;
    const fields = Object.fromEntries(search);
    if (path.length === 1 && route === 'results') {
      const query = check(resultsQuery, fields);
      if (query.refusal) return failure(400, query.refusal.message);
      return admit(response, 'lists', () => store.rounds.list(query.value).then(found));
    }
    if (path.length === 2 && route === 'standings') {
      const query = check(standingsQuery, fields);
      if (query.refusal) return failure(400, query.refusal.message);
      if (!games.some((game) => game.id === id)) return failure(404, 'There is no such game.');
      const page = query.value;
      return admit(response, 'lists', () => store.ratings.leaders(id, page.limit, page.offset).then(found));
    }
    if (path.length === 2 && route === 'replays') {
      return admit(response, 'replays', () => answerReplay(store, id));
    }
    return undefined;
  };
}

function found(body: unknown): ApiAnswer {
  return { status: 200, body };
}

function busy(cause: string): ApiAnswer {
  return { ...failure(503, `${cause} Try again in a moment.`), headers: { 'Retry-After': '1' } };
}

async function answerReplay(store: Store, id: string): Promise<ApiAnswer> {
  const file = await store.rounds.openReplay(id);
  if (file === 'unknown') return failure(404, 'No round with that id has ended.');
  if (file === 'gone') return failure(410, 'That replay was deleted to make room, or was damaged.');
  const headers = {
    'Content-Type': 'application/gzip',
    'Content-Disposition': `attachment; filename="${id}${REPLAY_ENDING}"`,
    'Cache-Control': 'no-store',
  };
  return { status: 200, body: file, headers };
}

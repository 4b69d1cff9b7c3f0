// The routes about what has been played: results, replays, standings, profiles, cups and leagues.

import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Hono, type MiddlewareHandler } from 'hono';
import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import type { Profile } from '#common/protocol/api.ts';
import { type RefusalError, refused } from '#common/protocol/refusals.ts';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import type { Cups } from '../lobby/cups/cups.ts';
import { findPerson } from '../lobby/host/class-list.ts';
import type { Store } from '../store/store.ts';
import { gameNamed } from './catalogue.ts';
import { MAX_PIPELINED, waitForTurn } from './pipelining.ts';
import { checked, type Env, sendDownload } from './respond.ts';

/** Of lists, and again of replays: those that wait for the store, or for their reader to take them. */
export const MAX_OPEN_ANSWERS = 256;

const limit = z.coerce.number().int().min(1).max(200).default(50);
const resultsQuery = z.object({
  limit,
  before: z.string().optional(),
  game: z.string().optional(),
  id: z.string().optional(),
  person: z.string().optional(),
  all: z.stringbool().optional(),
});
const cupsQuery = z.object({ limit: limit.unwrap().max(50).default(20), before: z.string().optional() });
const standingsQuery = z.object({ limit, offset: z.coerce.number().int().min(0).default(0) });

export function historyRoutes(games: readonly Game[], store: Store, cups: Pick<Cups, 'json'>): Hono<Env> {
  const [lists, replays] = [limitOpen('lists'), limitOpen('replays')];
  return new Hono<Env>()
    .get('/results', lists, async (context) =>
      context.json(await store.rounds.list(checked(resultsQuery, context.req.query()))),
    )
    .get('/people/:id', lists, async (context) => {
      const person = findPerson(store.people, context.req.param('id'));
      const ratings = await store.ratings.of(person);
      return context.json({ id: person.id, name: store.people.shownName(person), ratings } satisfies Profile);
    })
    .get('/standings/:game', lists, async (context) => {
      const page = checked(standingsQuery, context.req.query());
      const game = gameNamed(games, context.req.param('game'));
      return context.json(await store.ratings.leaders(game.id, page.limit, page.offset));
    })
    .get('/cups', lists, async (context) => {
      const page = checked(cupsQuery, context.req.query());
      const views = [];
      for (const cup of await store.cups.list(page.limit, page.before)) {
        views.push(store.cups.view(cup));
        // Ticks run between one and the next.
        await setImmediate();
      }
      return context.json(views);
    })
    .get('/cups/:id', lists, async (context) =>
      context.body(await cups.json(context.req.param('id')), 200, { 'Content-Type': 'application/json' }),
    )
    .get('/leagues', lists, async (context) => context.json(await store.cups.leagues()))
    .get('/league', lists, async (context) =>
      context.json(await store.cups.league(context.req.query('name') ?? '')),
    )
    .get('/replays/:id', replays, async (context) => {
      const id = context.req.param('id');
      const file = await store.rounds.openReplay(id);
      if (file === 'unknown') throw refused('no_such_round', 'No round with that id has ended.');
      if (file === 'gone')
        throw refused('replay_gone', 'That replay was deleted to make room, or was damaged.');
      return sendDownload(context, id + REPLAY_ENDING, 'application/gzip', file);
    });
}

function limitOpen(kind: string): MiddlewareHandler<Env> {
  let open = 0;
  const busy = (cause: string): RefusalError => refused('server_busy', `${cause} Try again in a moment.`);
  return async ({ env: { outgoing } }, next) => {
    if (!(await waitForTurn(outgoing))) {
      throw busy(`A connection may have ${MAX_PIPELINED} requests waiting. Read their answers first.`);
    }
    if (open >= MAX_OPEN_ANSWERS) throw busy(`Sala is already sending ${MAX_OPEN_ANSWERS} ${kind}.`);
    open++;
    const closed = once(outgoing, 'close');
    const answered = next();
    void Promise.allSettled([answered, closed]).then(() => open--);
    await answered;
  };
}

// The routes under `api/host`, which common/protocol/console.ts lists.

import { hash, timingSafeEqual } from 'node:crypto';
import { Readable } from 'node:stream';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { type HostOutcome, hostAction, type Overview } from '#common/protocol/console.ts';
import { refused } from '#common/protocol/refusals.ts';
import { knownPeople } from '../lobby/host/overview.ts';
import type { Publisher } from '../maps/publishing/publisher.ts';
import type { Who } from '../people/who.ts';
import type { Room } from '../room.ts';
import { causeOf } from '../store/data-folder.ts';
import type { Store } from '../store/store.ts';
import { cupCsv, leagueCsv } from './cup-csv.ts';
import { peopleCsv } from './people-csv.ts';
import { bearerOf, checked, type Env, sendDownload } from './respond.ts';
import { resultsCsv } from './results-csv.ts';

/** Enough to name every key that the room may know. */
const MAX_ACTION_BYTES = 256 * 1024;

const limitAction = bodyLimit({
  maxSize: MAX_ACTION_BYTES,
  onError() {
    throw refused('bad_message', `An action may be ${MAX_ACTION_BYTES / 1024} KiB at most.`);
  },
});

function sendCsv(
  context: Context<Env>,
  name: string,
  csv: AsyncIterable<Uint8Array> | string[],
): Promise<Response> {
  return sendDownload(context, name, 'text/csv; charset=utf-8', Readable.from(csv, { objectMode: false }));
}

export function hostRoutes(
  token: string,
  room: Pick<Room, 'host' | 'cups' | 'overview' | keyof Who>,
  publisher: Pick<Publisher, 'all' | 'takeDown'>,
  store: Store,
): Hono<Env> {
  const digest = (text: string): Buffer => hash('sha256', text, 'buffer');
  return new Hono<Env>()
    .use((context, next) => {
      if (timingSafeEqual(digest(bearerOf(context)), digest(token))) return next();
      throw refused(
        'bad_token',
        'Send "Authorization: Bearer TOKEN", with the token that `sala link` prints.',
      );
    })
    .get('/', (context) => context.json({ ...room.overview(), maps: publisher.all() } satisfies Overview))
    .post('/', limitAction, async (context) => {
      const body: unknown = await context.req.json().catch(() => {
        throw refused('bad_message', 'The body is not valid JSON.');
      });
      const action = checked(hostAction, body);
      if (action.type !== 'delete_map') return context.json(await room.host.act(action));
      await publisher.takeDown(action.game, action.id);
      return context.json({ matches: [] } satisfies HostOutcome);
    })
    .get('/results.csv', async (context) => {
      const game = context.req.query('game');
      if (game !== undefined && !room.rulings.games.includes(game)) {
        throw refused('bad_message', 'There is no such game. api/games lists them.');
      }
      const csv = await resultsCsv(store.rounds, game).catch((error: unknown) => {
        throw refused('not_stored', `The results could not be read: ${causeOf(error)}.`);
      });
      return sendCsv(context, 'sala-results.csv', csv);
    })
    .get('/people', (context) => context.json(knownPeople(room, context.req.query('search') ?? '')))
    .get('/people.csv', (context) =>
      sendCsv(context, 'sala-people.csv', peopleCsv(store, room.rulings.games)),
    )
    .get('/cup.csv', async (context) => {
      const cup = await room.cups.get(context.req.query('id') ?? '');
      return sendCsv(context, `sala-cup-${new Date(cup.startedAt).toISOString().slice(0, 10)}.csv`, [
        cupCsv(store.cups.view(cup, 'host')),
      ]);
    })
    .get('/league.csv', async (context) => {
      const league = await store.cups.league(context.req.query('name') ?? '', 'host');
      return sendCsv(context, 'sala-league.csv', [leagueCsv(league)]);
    })
    .all('*', () => {
      throw refused(
        'no_such_route',
        'GET or POST api/host, or GET its people, people.csv, results.csv, cup.csv or league.csv.',
      );
    });
}

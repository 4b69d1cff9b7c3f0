// The routes under `api/host`, which common/protocol/console.ts lists.

import { hash, timingSafeEqual } from 'node:crypto';
import { tmpdir } from 'node:os';
import { Readable } from 'node:stream';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import {
  backupName,
  type CheckedAction,
  type HostOutcome,
  hostAction,
  type Overview,
} from '#common/protocol/console.ts';
import { refused } from '#common/protocol/refusals.ts';
import { SEPARATORS, type Separator } from '#common/protocol/separator.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { Health } from '../health.ts';
import type { EventLog } from '../lobby/event-log.ts';
import { knownPeople } from '../lobby/host/overview.ts';
import type { Publisher } from '../maps/publishing/publisher.ts';
import type { Who } from '../people/who.ts';
import type { Room } from '../room.ts';
import { openBackup } from '../store/backup/backup.ts';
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

const csvQuery = z.object({ separator: z.enum(SEPARATORS).default('comma') });

function separatorOf({ req }: Context): Separator {
  return checked(csvQuery, req.query()).separator;
}

function sendCsv(
  context: Context<Env>,
  name: string,
  csv: AsyncIterable<Uint8Array> | string[],
): Promise<Response> {
  return sendDownload(context, name, 'text/csv; charset=utf-8', Readable.from(csv, { objectMode: false }));
}

interface HostParts {
  readonly token: string;
  readonly room: Pick<Room, 'host' | 'cups' | 'overview' | keyof Who>;
  readonly publisher: Pick<Publisher, 'all' | 'takeDown'>;
  readonly store: Store;
  readonly health: Health;
  readonly events: EventLog;
}

export function hostRoutes({ token, room, publisher, store, health, events }: HostParts): Hono<Env> {
  async function act(action: CheckedAction): Promise<HostOutcome> {
    if (action.type !== 'delete_map') return room.host.act(action);
    await publisher.takeDown(action.game, action.id);
    return { matches: [] };
  }
  /** One at a time, since each needs room for a copy of the database. */
  const backups = new SerialQueue();
  const digest = (text: string): Buffer => hash('sha256', text, 'buffer');
  return new Hono<Env>()
    .use((context, next) => {
      if (timingSafeEqual(digest(bearerOf(context)), digest(token))) return next();
      throw refused(
        'bad_token',
        'Send "Authorization: Bearer TOKEN", with the token that `sala link` prints.',
      );
    })
    .get('/', (context) =>
      context.json({
        ...room.overview(),
        maps: publisher.all(),
        warnings: health.warnings,
      } satisfies Overview),
    )
    .post('/', limitAction, async (context) => {
      const body: unknown = await context.req.json().catch(() => {
        throw refused('bad_message', 'The body is not valid JSON.');
      });
      const action = checked(hostAction, body);
      const outcome = await act(action);
      events.ruling(action, outcome);
      return context.json(outcome);
    })
    .get('/backup', async (context) => {
      const backup = await backups
        .run(() => openBackup(store.data.path, tmpdir()))
        .catch((error: unknown) => {
          const sentence = `The backup could not be made: ${causeOf(error)}.`;
          events.failure(sentence);
          throw refused('no_backup', sentence);
        });
      events.ruling({ type: 'backup' }, { matches: [] });
      return sendDownload(context, backupName(new Date().toISOString()), 'application/gzip', backup);
    })
    .get('/results.csv', async (context) => {
      const game = context.req.query('game');
      if (game !== undefined && !room.rulings.games.includes(game)) {
        throw refused('bad_message', 'There is no such game. api/games lists them.');
      }
      const csv = await resultsCsv(store.rounds, game, separatorOf(context)).catch((error: unknown) => {
        throw refused('not_stored', `The results could not be read: ${causeOf(error)}.`);
      });
      return sendCsv(context, 'sala-results.csv', csv);
    })
    .get('/people', (context) => context.json(knownPeople(room, context.req.query('search') ?? '')))
    .get('/people.csv', (context) =>
      sendCsv(context, 'sala-people.csv', peopleCsv(store, room.rulings.games, separatorOf(context))),
    )
    .get('/cup.csv', async (context) => {
      const cup = await room.cups.get(context.req.query('id') ?? '');
      return sendCsv(context, `sala-cup-${new Date(cup.startedAt).toISOString().slice(0, 10)}.csv`, [
        cupCsv(store.cups.view(cup, 'host'), separatorOf(context)),
      ]);
    })
    .get('/league.csv', async (context) => {
      const league = await store.cups.league(context.req.query('name') ?? '', 'host');
      return sendCsv(context, 'sala-league.csv', [leagueCsv(league, separatorOf(context))]);
    })
    .all('*', () => {
      throw refused(
        'no_such_route',
        'GET or POST api/host, or GET its backup, people, people.csv, results.csv, cup.csv or league.csv.',
      );
    });
}

// The routes under `api/host`, which common/protocol/console.ts lists.

import { hash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { Game } from '#common/game/contract.ts';
import { check } from '#common/protocol/check.ts';
import {
  HOST_REFUSALS,
  type HostOutcome,
  type HostRefusal,
  type HostRefusalCode,
  hostAction,
  type Overview,
} from '#common/protocol/console.ts';
import { RefusalError } from '#common/protocol/refusals.ts';
import type { Publisher } from '../maps/publishing/publisher.ts';
import { Refused } from '../maps/publishing/refusal.ts';
import type { Room } from '../room.ts';
import { causeOf } from '../store/data-folder.ts';
import type { Store } from '../store/store.ts';
import type { ApiAnswer } from './api.ts';
import { resultsCsv } from './results-csv.ts';

/** Enough to name every key that the room may know. */
const MAX_ACTION_BYTES = 256 * 1024;
const PRIVATE = { 'Cache-Control': 'no-store' };

export interface ConsoleSources {
  readonly token: string;
  readonly room: Pick<Room, 'host' | 'overview'>;
  readonly publisher: Pick<Publisher, 'all' | 'takeDown'>;
  readonly store: Store;
  readonly games: readonly Game[];
}

/** `path` is the decoded segments after `api/host`. */
export type ConsoleRoutes = (request: IncomingMessage, path: readonly string[]) => Promise<ApiAnswer>;

export function consoleRoutes(sources: ConsoleSources): ConsoleRoutes {
  return (request, path) =>
    route(sources, request, path).catch((error: unknown) => {
      if (!(error instanceof RefusalError)) throw error;
      const code = Object.hasOwn(HOST_REFUSALS, error.code) ? (error.code as HostRefusalCode) : 'bad_message';
      const body: HostRefusal = { code, error: error.message };
      const challenge = error.code === 'bad_token' && { 'WWW-Authenticate': 'Bearer' };
      return { status: HOST_REFUSALS[code], headers: { ...PRIVATE, ...challenge }, body };
    });
}

async function route(
  sources: ConsoleSources,
  request: IncomingMessage,
  path: readonly string[],
): Promise<ApiAnswer> {
  checkToken(request, sources.token);
  const asked = `${request.method === 'HEAD' ? 'GET' : request.method} ${path.join('/')}`;
  if (asked === 'GET results.csv') return exportResults(sources, request);
  if (asked === 'POST ')
    return { status: 200, headers: PRIVATE, body: await act(sources, await readJson(request)) };
  if (asked !== 'GET ') throw declined('no_such_route', 'GET or POST api/host, or GET api/host/results.csv.');
  const body: Overview = { ...sources.room.overview(), maps: sources.publisher.all() };
  return { status: 200, headers: PRIVATE, body };
}

function checkToken({ headers }: IncomingMessage, token: string): void {
  const [, given = ''] = /^Bearer +(.*)$/i.exec(headers.authorization ?? '') ?? [];
  if (timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', token, 'buffer'))) return;
  throw declined(
    'bad_token',
    'Send "Authorization: Bearer TOKEN", with the token that Sala printed at start-up.',
  );
}

/** A body that is too large is read to its end all the same: a closed socket would lose the answer. */
async function readJson(request: AsyncIterable<Buffer>): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request) {
      size += chunk.length;
      if (size <= MAX_ACTION_BYTES) chunks.push(chunk);
    }
    if (size <= MAX_ACTION_BYTES) return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw declined('bad_message', 'The body is not valid JSON.');
  }
  throw declined('bad_message', `An action may be ${MAX_ACTION_BYTES / 1024} KiB at most.`);
}

async function act({ room, publisher }: ConsoleSources, body: unknown): Promise<HostOutcome> {
  const action = check(hostAction, body);
  if (action.refusal) throw declined('bad_message', action.refusal.message);
  if (action.value.type !== 'delete_map') return room.host.act(action.value);
  await publisher.takeDown(action.value.game, action.value.id).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
    throw declined(error.refusal.code === 'not_stored' ? 'not_stored' : 'no_such_map', error.message);
  });
  return { matches: [] };
}

async function exportResults(
  { store, games }: ConsoleSources,
  { url = '' }: IncomingMessage,
): Promise<ApiAnswer> {
  const game = new URLSearchParams(url.split('?')[1]).get('game') ?? undefined;
  if (game !== undefined && !games.some(({ id }) => id === game)) {
    throw declined('bad_message', 'There is no such game. api/games lists them.');
  }
  const csv = await resultsCsv(store.rounds, game).catch((error: unknown) => {
    throw declined('not_stored', `The results could not be read: ${causeOf(error)}.`);
  });
  const headers = {
    ...PRIVATE,
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': 'attachment; filename="sala-results.csv"',
  };
  return { status: 200, headers, body: Readable.from(csv, { objectMode: false }) };
}

function declined(code: HostRefusalCode, message: string): RefusalError {
  return new RefusalError({ code, message });
}

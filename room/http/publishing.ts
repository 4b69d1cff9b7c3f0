// The routes under `api/published`: the only ones that take a body, or change anything.

import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { AUTHOR_SECRET, type PublishRefusalCode } from '#common/protocol/api.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { MAX_UPLOAD_BYTES, type PublishLimits } from '../maps/publishing/limits.ts';
import type { Publisher } from '../maps/publishing/publisher.ts';
import { Refused } from '../maps/publishing/refusal.ts';
import type { ApiAnswer } from './api.ts';

const STATUS: Readonly<Record<PublishRefusalCode, number>> = {
  bad_secret: 401,
  publishing_off: 403,
  not_yours: 403,
  no_such_map: 404,
  name_reserved: 409,
  name_taken: 409,
  too_many_maps: 409,
  server_full: 409,
  too_large: 413,
  bad_map: 422,
  rate_limited: 429,
  not_stored: 500,
};

/** `path` is the decoded segments after `api/published`. */
export type PublishingRoutes = (request: IncomingMessage, path: readonly string[]) => Promise<ApiAnswer>;

/** The secret goes no further than this. It is long and random, so a slow hash would add nothing. */
function authorOf({ headers }: IncomingMessage): string {
  const [, secret = ''] = /^Bearer +(.*)$/i.exec(headers.authorization ?? '') ?? [];
  if (AUTHOR_SECRET.test(secret)) return createHash('sha256').update(secret).digest('hex');
  const message =
    'Send "Authorization: Bearer SECRET", with a secret of 32 to 128 of A-Z, a-z, 0-9, _ and -.';
  throw new Refused('bad_secret', message);
}

/** The rest of a body that is too large is thrown away as it comes: a closed socket would lose the answer. */
function readBody(request: IncomingMessage): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const refuse = (): void =>
      reject(new Refused('too_large', `A published map may be ${MAX_UPLOAD_BYTES / 1024} KiB at most.`));
    if (Number(request.headers['content-length']) > MAX_UPLOAD_BYTES) return refuse();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_UPLOAD_BYTES) refuse();
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new Refused('bad_map', 'The upload broke off.')));
  });
}

function wrongMethod(allowed: string): ApiAnswer {
  return { status: 405, headers: { Allow: allowed }, body: { error: `This route takes ${allowed}.` } };
}

/** With `open` false nothing is taken in, but authors may still list and delete what they have here. */
export function publishingRoutes(
  publisher: Publisher,
  open: boolean,
  limits: PublishLimits,
): PublishingRoutes {
  const uploads = new TokenBucket(limits.uploadsPerSecond, limits.uploadBurst, performance.now());

  async function upload(request: IncomingMessage): Promise<ApiAnswer> {
    if (!open) throw new Refused('publishing_off', "This server's host has turned publishing off.");
    const author = authorOf(request);
    if (!uploads.take(performance.now())) {
      throw new Refused('rate_limited', 'Too many maps are being published. Try again in a moment.');
    }
    const { published, replaced } = await publisher.publish(author, await readBody(request));
    return { status: replaced ? 200 : 201, body: published };
  }

  async function route(request: IncomingMessage, path: readonly string[]): Promise<ApiAnswer> {
    const { method } = request;
    const [game, id, ...more] = path;
    if (game === undefined) {
      if (method === 'POST') return upload(request);
      if (method !== 'GET' && method !== 'HEAD') return wrongMethod('GET, HEAD, POST');
      return { status: 200, body: publisher.mapsOf(authorOf(request)) };
    }
    if (id === undefined || more.length > 0) {
      throw new Refused('no_such_map', 'A published map is at api/published/GAME/ID.');
    }
    if (method !== 'DELETE') return wrongMethod('DELETE');
    return { status: 200, body: await publisher.remove(authorOf(request), game, id) };
  }

  return (request, path) =>
    route(request, path).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      const { refusal } = error;
      const headers = refusal.code === 'bad_secret' ? { 'WWW-Authenticate': 'Bearer' } : undefined;
      return { status: STATUS[refusal.code], headers, body: refusal };
    });
}

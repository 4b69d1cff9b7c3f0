// The routes under `api/published`, by which players publish maps.

import { hash } from 'node:crypto';
import { type Context, type Handler, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { AUTHOR_SECRET } from '#common/protocol/api.ts';
import { refused } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import type { PublishLimits } from '../maps/publishing/limits.ts';
import { MAX_UPLOAD_BYTES } from '../maps/publishing/limits.ts';
import type { Publisher } from '../maps/publishing/publisher.ts';
import { bearerOf } from './respond.ts';

const limitUpload = bodyLimit({
  maxSize: MAX_UPLOAD_BYTES,
  onError() {
    throw refused('too_large', `A published map may be ${MAX_UPLOAD_BYTES / 1024} KiB at most.`);
  },
});

/** The secret goes no further than this. It is long and random, so a slow hash would add nothing. */
function authorOf(context: Context): string {
  const secret = bearerOf(context);
  if (AUTHOR_SECRET.test(secret)) return hash('sha256', secret);
  throw refused(
    'bad_secret',
    'Send "Authorization: Bearer SECRET", with a secret of 32 to 128 of A-Z, a-z, 0-9, _ and -.',
  );
}

function wrongMethod(allowed: string): Handler {
  return (context) => {
    context.header('Allow', allowed);
    throw refused('wrong_method', `This route takes ${allowed}.`);
  };
}

/** With `open` false nothing is taken in, but authors may still list and delete what they have here. */
export function publishingRoutes(publisher: Publisher, open: boolean, limits: PublishLimits): Hono {
  const uploads = new TokenBucket(limits.uploadsPerSecond, limits.uploadBurst, performance.now());
  const admitUpload: MiddlewareHandler = (context, next) => {
    if (!open) throw refused('publishing_off', "This server's host has turned publishing off.");
    // A request with no secret uses up nobody's turn.
    authorOf(context);
    if (uploads.take(performance.now())) return next();
    throw refused('rate_limited', 'Too many maps are being published. Try again in a moment.');
  };
  return new Hono()
    .get('/', (context) => context.json(publisher.mapsOf(authorOf(context))))
    .post('/', admitUpload, limitUpload, async (context) => {
      const file = new Uint8Array(await context.req.arrayBuffer());
      const { published, replaced } = await publisher.publish(authorOf(context), file);
      return context.json(published, replaced ? 200 : 201);
    })
    .all('/', wrongMethod('GET, HEAD, POST'))
    .delete('/:game/:id', async (context) => {
      const { game, id } = context.req.param();
      return context.json(await publisher.remove(authorOf(context), game, id));
    })
    .all('/:game/:id', wrongMethod('DELETE'))
    .all('*', () => {
      throw refused('no_such_map', 'A published map is at api/published/GAME/ID.');
    });
}

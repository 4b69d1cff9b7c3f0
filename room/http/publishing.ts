// The routes under `api/published`, by which players publish maps.

import { type Context, type Handler, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { AUTHOR_SECRET } from '#common/protocol/api.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { MAX_UPLOAD_BYTES, type PublishLimits } from '../maps/publishing/limits.ts';
import type { Publisher } from '../maps/publishing/publisher.ts';
import { enrol, hashSecret, type Login, personOf } from '../people/logins.ts';
import { barrierFor, MUTED } from '../people/rulings.ts';
import type { Person } from '../store/person.ts';
import type { Store } from '../store/store.ts';
import { bearerOf } from './respond.ts';

const limitUpload = bodyLimit({
  maxSize: MAX_UPLOAD_BYTES,
  onError() {
    throw refused('too_large', `A published map may be ${MAX_UPLOAD_BYTES / 1024} KiB at most.`);
  },
});

/** The secret goes no further than this. */
function loginOf(context: Context): Login {
  const secret = bearerOf(context);
  if (AUTHOR_SECRET.test(secret)) return hashSecret(secret);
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
export function publishingRoutes(
  publisher: Publisher,
  { people, switches }: Pick<Store, 'people' | 'switches'>,
  open: boolean,
  limits: PublishLimits,
): Hono {
  const uploads = new TokenBucket(limits.uploadsPerSecond, limits.uploadBurst, performance.now());
  /** The first release's authors are persons only once their secret has been shown. */
  const authorOf = (context: Context): Person | undefined => {
    const login = loginOf(context);
    return people.withLogin(login.author) ? enrol(people, login) : personOf(people, login);
  };
  const admitUpload: MiddlewareHandler = (context, next) => {
    if (!open) throw refused('publishing_off', "This server's host has turned publishing off.");
    // A request with no secret uses up nobody's turn.
    const author = authorOf(context);
    const barrier = barrierFor(author, switches.values) ?? (author?.muted ? MUTED : undefined);
    if (barrier) throw new RefusalError(barrier);
    if (uploads.take(performance.now())) return next();
    throw refused('rate_limited', 'Too many maps are being published. Try again in a moment.');
  };
  return new Hono()
    .get('/', (context) => context.json(publisher.mapsOf(authorOf(context)?.id)))
    .post('/', admitUpload, limitUpload, async (context) => {
      const file = new Uint8Array(await context.req.arrayBuffer());
      const author = enrol(people, loginOf(context));
      if (!people.isStored(author)) {
        people.release(author);
        throw refused('server_full', 'This server remembers no more people.');
      }
      people.change(author, { seenAt: Date.now() });
      const { published, replaced } = await publisher.publish(author.id, file);
      return context.json(published, replaced ? 200 : 201);
    })
    .all('/', wrongMethod('GET, HEAD, POST'))
    .delete('/:game/:id', async (context) => {
      const { game, id } = context.req.param();
      return context.json(await publisher.remove(authorOf(context)?.id, game, id));
    })
    .all('/:game/:id', wrongMethod('DELETE'))
    .all('*', () => {
      throw refused('no_such_map', 'A published map is at api/published/GAME/ID.');
    });
}

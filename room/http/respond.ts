// What every route shares: its context, and the ways to read a request and to answer one.

import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';
import type { z } from 'zod';
import { check } from '#common/protocol/check.ts';
import type { HttpRefusal, HttpRefusalCode } from '#common/protocol/refusals.ts';
import { HTTP_STATUS, RefusalError } from '#common/protocol/refusals.ts';
import { ReplayGone } from '../store/replay-files.ts';

export interface Env {
  readonly Bindings: HttpBindings;
}

/** Throws a refusal that names the field at fault. */
export function checked<T>(schema: z.ZodType<T>, fields: unknown): T {
  const result = check(schema, fields);
  if (result.refusal) throw new RefusalError(result.refusal);
  return result.value;
}

export function bearerOf({ req }: Context): string {
  return /^Bearer +(.*)$/i.exec(req.header('Authorization') ?? '')?.[1] ?? '';
}

export function sendRefusal(context: Context, { code: given, message, problems }: RefusalError): Response {
  const code = Object.hasOwn(HTTP_STATUS, given) ? (given as HttpRefusalCode) : 'bad_message';
  if (code === 'bad_token' || code === 'bad_secret') context.header('WWW-Authenticate', 'Bearer');
  if (code === 'server_busy') context.header('Retry-After', '1');
  return context.json({ code, error: message, problems } satisfies HttpRefusal, HTTP_STATUS[code]);
}

/** Sends a file with back-pressure. Rejects if the body fails. A reader who hangs up is no failure. */
export async function sendDownload(
  { env: { incoming, outgoing } }: Context<Env>,
  name: string,
  type: string,
  body: Readable,
): Promise<Response> {
  outgoing.writeHead(200, { 'Content-Type': type, 'Content-Disposition': `attachment; filename="${name}"` });
  if (incoming.method === 'HEAD' || outgoing.destroyed) {
    body.destroy();
    outgoing.end();
  } else {
    // Either way the connection is cut before the body's end, so the client knows that it lacks some.
    await pipeline(body, outgoing).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE' && !(error instanceof ReplayGone)) throw error;
    });
  }
  return RESPONSE_ALREADY_SENT;
}

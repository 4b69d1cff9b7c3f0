// The password over HTTP: where a request carries it, and what one without it is told.

import type { IncomingHttpHeaders } from 'node:http';
import type { MiddlewareHandler } from 'hono';
import { PASSWORD_HEADER } from '#common/protocol/api.ts';
import { decodePassword } from '#common/protocol/password.ts';
import { refused } from '#common/protocol/refusals.ts';
import { addressOf, type PasswordGuard } from './password-guard.ts';
import type { Env } from './respond.ts';

const HEADER = PASSWORD_HEADER.toLowerCase();

function passwordIn(headers: IncomingHttpHeaders): string | undefined {
  const own = headers[HEADER];
  // Node reads a header's bytes as Latin-1, and curl sends what it is given as UTF-8.
  if (typeof own === 'string') return decodePassword(Buffer.from(own, 'latin1').toString());
  const [, basic = ''] = /^Basic +(\S+)$/i.exec(headers.authorization ?? '') ?? [];
  return /:(.*)/s.exec(Buffer.from(basic, 'base64').toString())?.[1];
}

export function requirePassword(passwordGuard: PasswordGuard): MiddlewareHandler<Env> {
  return async (context, next) => {
    const { headers, socket } = context.env.incoming;
    const address = addressOf(socket);
    await passwordGuard.wait(address);
    const password = passwordIn(headers);
    if (passwordGuard.admits(password, address)) return next();
    // To a Basic challenge, a browser would lay a dialog of its own over the page's.
    context.header(
      'WWW-Authenticate',
      HEADER in headers ? PASSWORD_HEADER : 'Basic realm="Sala", charset="UTF-8"',
    );
    // One guess a connection, so that pipelined requests cannot share one wait.
    context.header('Connection', 'close');
    const cause = password ? 'That is not the password.' : 'This server has a password.';
    throw refused(
      'bad_password',
      `${cause} Send it as "${PASSWORD_HEADER}: PASSWORD", or with curl -u :PASSWORD.`,
    );
  };
}

// Writes the answers that are not files of the page.

import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ReplayGone } from '../store/replay-files.ts';
import type { ApiAnswer } from './api.ts';

/** Rejects if a streamed body fails. A reader who hangs up is no failure. */
export async function sendAnswer(response: ServerResponse, answer: ApiAnswer): Promise<void> {
  const { status, headers = {}, body } = answer;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (!(body instanceof Readable)) {
    send(response, status, 'application/json; charset=utf-8', JSON.stringify(body));
  } else if (response.req.method === 'HEAD' || response.destroyed) {
    body.destroy();
    response.writeHead(status).end();
  } else {
    // Either way the connection is cut before the body's end, so the client knows that it lacks some.
    await pipeline(body, response.writeHead(status)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE' && !(error instanceof ReplayGone)) throw error;
    });
  }
}

export function sendText(response: ServerResponse, status: number, line: string): void {
  send(response, status, 'text/plain; charset=utf-8', `${line}\n`);
}

export function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Uint8Array,
): void {
  response.writeHead(status, {
    'Content-Type': type,
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-store',
  });
  response.end(body);
}

// HTTP requests that are written to one socket all at once, without waiting for any answer.

import { connect } from 'node:net';
import type { Rig } from './row.ts';
import { HOST } from './server.ts';

const STATUS_LINE = /HTTP\/1\.1 (\d{3}) /g;
const STATUS_LINE_LENGTH = 'HTTP/1.1 200 '.length;

export interface Pipeline {
  /** So far, with the status 200. */
  served: number;
  /** So far, with 429 or 503. */
  refused: number;
}

export function pipeline({ port, signal }: Rig, path: string, count: number): Pipeline {
  const answers = { served: 0, refused: 0 };
  const socket = connect({ host: HOST, port, signal });
  let tail = '';
  socket.on('error', () => socket.destroy());
  socket.on('data', (chunk) => {
    const text = tail + chunk.toString('latin1');
    for (const [, status] of text.matchAll(STATUS_LINE)) {
      if (status === '200') answers.served++;
      if (status === '429' || status === '503') answers.refused++;
    }
    tail = text.slice(1 - STATUS_LINE_LENGTH);
  });
  socket.write(`GET ${path} HTTP/1.1\r\nHost: ${HOST}:${port}\r\n\r\n`.repeat(count));
  return answers;
}

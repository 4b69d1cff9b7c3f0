// HTTP requests that are written all at once, without waiting for any answer, on as few sockets as Sala allows.

import { connect } from 'node:net';
import { MAX_WAITING_REQUESTS } from '#room/http/fair-requests.ts';
import type { Rig } from './row.ts';
import { HOST } from './server.ts';

const STATUS_LINE = 'HTTP/1.1 200 ';

export interface Pipeline {
  /** So far, with the status 200. */
  served: number;
}

export function pipeline(rig: Rig, path: string, count: number): Pipeline {
  const answers = { served: 0 };
  for (let left = count; left > 0; left -= MAX_WAITING_REQUESTS) {
    send(rig, path, Math.min(left, MAX_WAITING_REQUESTS), answers);
  }
  return answers;
}

function send({ port, signal }: Rig, path: string, count: number, answers: Pipeline): void {
  const socket = connect({ host: HOST, port, signal });
  let tail = '';
  socket.on('error', () => socket.destroy());
  socket.on('data', (chunk) => {
    const text = tail + chunk.toString('latin1');
    answers.served += text.split(STATUS_LINE).length - 1;
    tail = text.slice(1 - STATUS_LINE.length);
  });
  socket.write(`GET ${path} HTTP/1.1\r\nHost: ${HOST}:${port}\r\n\r\n`.repeat(count));
}

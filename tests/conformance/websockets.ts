// What holds only over WebSocket.

import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Case, Trial } from './case.ts';

async function open(t: Trial, ...subprotocols: string[]): Promise<WebSocket> {
  const socket = new WebSocket(`ws://127.0.0.1:${t.subject.ports.ws}`, subprotocols);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return socket;
}

export const WEBSOCKETS: Case[] = [
  {
    name: 'the subprotocol mqtt is chosen from among others, and answers are binary',
    v4: '6.0.0-1 6.0.0-3 6.0.0-4',
    v5: '6.0.0-1 6.0.0-3 6.0.0-4',
    async run(t) {
      const socket = await open(t, 'foo', 'mqtt');
      socket.send(t.bytes(t.connect()));
      const [, isBinary] = await once(socket, 'message');
      expect([socket.protocol, isBinary]).toEqual(['mqtt', true]);
    },
  },
  {
    name: 'a text frame ends the connection',
    v4: '6.0.0-1',
    v5: '6.0.0-1',
    mosquitto: 'It reads it as binary.',
    async run(t) {
      const socket = await open(t, 'mqtt');
      socket.send(t.bytes(t.connect()), { binary: false });
      const answered = once(socket, 'message').then(() => 'answered');
      expect(await Promise.race([answered, once(socket, 'close').then(() => 'closed')])).toBe('closed');
    },
  },
];

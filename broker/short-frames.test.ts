// The fast path's reading of WebSocket frames, beside a real ws, with the reads cut where the test says.

import { Duplex } from 'node:stream';
import { setImmediate as turn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type WebSocket, WebSocketServer } from 'ws';
import { takeShortFrames } from './fast-path.ts';

const MASK = [0x11, 0x22, 0x33, 0x44];
const NO_MASK = [0, 0, 0, 0];
const [BINARY, FIRST_PART, LAST_PART, PING, CLOSE] = [0x82, 0x02, 0x80, 0x89, 0x88];

function frame(kind: number, data: Uint8Array, mask = MASK): Buffer {
  const { length } = data;
  const size = length < 126 ? [0x80 + length] : [0x80 + 126, length >> 8, length & 0xff];
  return Buffer.from([kind, ...size, ...mask, ...data.map((byte, at) => byte ^ mask[at % 4])]);
}

const say = (word: string) => frame(BINARY, Buffer.from(word));

async function open(head = Buffer.alloc(0)) {
  const socket = new Duplex({ read() {}, write: (_chunk, _encoding, done) => done() });
  const headers = {
    upgrade: 'websocket',
    'sec-websocket-key': `${'A'.repeat(22)}==`,
    'sec-websocket-version': '13',
  };
  const heard = [];
  const taken = [];
  let webSocket: WebSocket;
  new WebSocketServer({ noServer: true }).handleUpgrade(
    { method: 'GET', headers },
    socket,
    head,
    (opened) => {
      webSocket = opened;
      takeShortFrames(webSocket, socket, (data) => {
        taken.push(`${data}`);
        heard.push(data);
      });
      webSocket.on('message', (data) => heard.push(data));
    },
  );
  await turn();
  return { socket, webSocket, heard, taken };
}

test('every message comes once and in order, wherever the reads are cut', async () => {
  const message = fc.record({
    data: fc.uint8Array({ minLength: 1, maxLength: 300, size: 'max' }),
    fragmented: fc.nat(9).map((roll) => roll === 0),
    pinged: fc.boolean(),
    cut: fc.option(fc.nat(12), { freq: 2 }),
    joined: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(message), async (messages) => {
      const { socket, heard } = await open();
      let unsent = Buffer.alloc(0);
      for (const { data, fragmented, pinged, cut, joined } of messages) {
        const frames = fragmented
          ? [frame(FIRST_PART, data.subarray(0, 1)), frame(LAST_PART, data.subarray(1))]
          : [frame(BINARY, data)];
        unsent = Buffer.concat([unsent, ...(pinged ? [frame(PING, data.subarray(0, 9))] : []), ...frames]);
        if (joined) continue;
        for (const read of [unsent.subarray(0, cut ?? 0), unsent.subarray(cut ?? 0)]) socket.push(read);
        unsent = Buffer.alloc(0);
      }
      socket.push(unsent);
      await turn();
      expect(heard).toEqual(messages.map(({ data }) => Buffer.from(data)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('it takes short frames again once ws has dealt with the rest', async () => {
  const { socket, taken } = await open(say('with the upgrade'));
  for (const read of [say('a'), say('x'.repeat(200)), frame(PING, Buffer.of(1)), say('b')]) socket.push(read);
  expect(taken).toEqual(['a', 'b']);
});

test('it leaves alone a part of a frame that looks like a frame', async () => {
  const { socket, heard, taken } = await open();
  const outer = frame(BINARY, say('inner'), NO_MASK);
  socket.push(outer.subarray(0, 6));
  socket.push(outer.subarray(6));
  await turn();
  expect({ heard, taken }).toEqual({ heard: [say('inner')], taken: [] });
});

test('it takes nothing while paused, or after a close', async () => {
  const { socket, webSocket, heard, taken } = await open();
  webSocket.pause();
  socket.push(say('held'));
  expect(heard).toEqual([]);
  webSocket.resume();
  await turn();
  socket.push(frame(CLOSE, Buffer.alloc(0)));
  socket.push(say('late'));
  await turn();
  expect({ heard: heard.map(String), taken }).toEqual({ heard: ['held'], taken: [] });
});

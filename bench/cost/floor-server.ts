// The floor: the same rules and the same payloads over plain `ws`, with no MQTT, lobby, limits or recording.

import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Game } from '#common/game/contract.ts';
import { raycast } from '#common/games/raycast/game.ts';
import { inputFields } from '#common/games/raycast/view.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import type { Table } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamEncoder } from '#common/sync/stream.ts';
import { Scheduler } from '#room/scheduler.ts';
import { deal, RATE, readWork, SEATS } from './work.ts';

const { map } = readWork();
const packets = new InputPackets(inputFields);
const scheduler = new Scheduler();
/** It travels only in the keyframe, and the clients read no more of it. */
const table = { phase: 'playing' } as Table;
let matches = 0;

function begin(sockets: readonly WebSocket[]): void {
  const play = deal(map, ++matches);
  const snapshot = (events: unknown[]): Snapshot => {
    const state = (raycast as Game).view(play.round);
    return { table, map, round: 1, tick: play.tick, state, events, acks: play.acks() };
  };
  const encoder = new StreamEncoder(raycast.fields, matches, snapshot([]));
  for (const [seat, socket] of sockets.entries()) {
    socket.send(encoder.keyframe());
    socket.on('message', (packet: Buffer) => {
      const input = packets.decode(packet);
      if (input) play.steer(seat, input);
    });
  }
  scheduler.every(RATE, () => {
    const frame = encoder.encode(snapshot(play.step()));
    const payload = Buffer.from(frame.buffer, frame.byteOffset, frame.length);
    if (!(raycast as Game).outcome(play.round)) for (const socket of sockets) socket.send(payload);
  });
}

const waiting: WebSocket[] = [];
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
server.on('connection', (socket) => {
  if (waiting.push(socket) === SEATS) begin(waiting.splice(0));
});
scheduler.run();

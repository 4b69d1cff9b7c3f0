// The floor: the same rules and the same payloads over plain `ws`, with no MQTT, lobby, limits or recording.

import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Game } from '#common/game/contract.ts';
import { raycast } from '#common/games/raycast/game.ts';
import { inputFields } from '#common/games/raycast/view.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import type { Table } from '#common/protocol/view.ts';
import type { Ack, Snapshot } from '#common/sync/snapshot.ts';
import { StreamEncoder } from '#common/sync/stream.ts';
import { Scheduler } from '#room/scheduler.ts';
import { deal, RATE, readWork, SEATS } from './work.ts';

const { map } = readWork();
const packets = new InputPackets(inputFields);
const scheduler = new Scheduler();
/** It travels only in the keyframe, and the clients read no more of it. */
const table = { phase: 'playing' } as Table;

function begin(sockets: readonly WebSocket[]): void {
  const play = deal(map, 'line');
  const snapshot = (seat: number, acks: readonly Ack[]): Snapshot => {
    const { state, events } = play.outlooks.seenBy(seat);
    return {
      table,
      map,
      round: 1,
      tick: play.tick,
      state,
      events,
      acks: acks.filter((ack) => ack.seat === seat),
    };
  };
  const encoders = sockets.map((socket, seat) => {
    const encoder = new StreamEncoder(raycast.fields, seat, snapshot(seat, []));
    socket.send(encoder.keyframe());
    socket.on('message', (packet: Buffer) => {
      const input = packets.decode(packet);
      if (input) play.steer(seat, input);
    });
    return encoder;
  });
  scheduler.every(RATE, () => {
    play.step();
    if ((raycast as Game).outcome(play.round)) return;
    const acks = play.acks();
    encoders.forEach((encoder, seat) => {
      const frame = encoder.encode(snapshot(seat, acks));
      sockets[seat]?.send(Buffer.from(frame.buffer, frame.byteOffset, frame.length));
    });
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

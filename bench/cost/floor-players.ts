// The floor's players: Sala's input packets and frames, each as a bare WebSocket message.

import { once } from 'node:events';
import { WebSocket } from 'ws';
import { StreamReader } from '#cli/load/stream-reader.ts';
import { inputFields } from '#common/games/raycast/view.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import { type Client, serveLoad } from './load.ts';
import { streamCheck } from './stream-check.ts';
import { RATE, SEATS } from './work.ts';

const packets = new InputPackets(inputFields);

serveLoad(async ({ plan, index, metronome, meter: meterFor }) => {
  const clients: Client[] = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const meter = meterFor(seat);
    const client = { updates: 0, playing: false };
    const reader = new StreamReader({
      table() {
        client.playing = true;
      },
      snapshot: streamCheck(meter, () => seat),
      needsKeyframe: () => meter.fault('the stream had a gap'),
    });
    const socket = new WebSocket(`ws://127.0.0.1:${plan.port}`);
    socket.on('message', (frame: Buffer) => {
      if (reader.read(frame)) client.updates++;
    });
    let number = 0;
    metronome.every(RATE, () => {
      const input = meter.next();
      if (!input || !reader.position) return;
      const { round, tick } = reader.position;
      socket.send(packets.encode({ round, number: ++number, seen: tick - 1, input }));
    });
    await once(socket, 'open');
    clients.push(client);
  }
  return { match: String(index), clients };
});

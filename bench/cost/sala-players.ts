// Sala's players: each sits, pings, steers and follows the stream as a page does.

import { randomUUID } from 'node:crypto';
import { ScriptedPlayer } from '#cli/load/player.ts';
import { Wire } from '#cli/load/wire.ts';
import { raycast } from '#common/games/raycast/game.ts';
import type { Joined } from '#common/protocol/answers.ts';
import { type Client, serveLoad } from './load.ts';
import { streamCheck } from './stream-check.ts';
import { SEATS, SETTINGS } from './work.ts';

serveLoad(async ({ plan, index, metronome, meter: meterFor }) => {
  const clients: Client[] = [];
  let table: Joined | undefined;
  for (let seat = 0; seat < SEATS; seat++) {
    const meter = meterFor(seat);
    const wire = await Wire.connect(`ws://127.0.0.1:${plan.port}/mqtt`, { aliases: true });
    table = await new Promise<Joined>((resolve, reject) => {
      const player = new ScriptedPlayer({
        wire,
        metronome,
        game: raycast,
        delivery: 'stream',
        identity: {
          key: randomUUID(),
          inbox: randomUUID().slice(-22),
          name: `${process.pid} ${index}.${seat}`,
        },
        script: () => ({ input: meter.next() }),
        onSnapshot: streamCheck(meter, () => seat),
        onAnswer(answer) {
          if (answer.type === 'joined') resolve(answer);
          if (answer.type !== 'error') return;
          meter.fault(`Sala refused a command: ${answer.code}`);
          reject(new Error(`Sala refused a seat: ${answer.message}`));
        },
      });
      if (table) player.sit({ type: 'join' }, table);
      else player.sit({ type: 'create', seats: SEATS, start: 'full', settings: SETTINGS });
      clients.push({
        leave: () => player.leave(),
        get updates() {
          return player.updates;
        },
        get playing() {
          return wire.open && player.table?.phase === 'playing';
        },
      });
    });
  }
  return { match: table?.match ?? '', clients };
});

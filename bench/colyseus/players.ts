// Colyseus's players, on its own SDK.

import { Client as Sdk } from '@colyseus/sdk';
import { WEAPON_NAMES } from '#common/games/raycast/tuning.ts';
import { type Client, serveLoad } from '../cost/load.ts';
import { RATE, SEATS } from '../cost/work.ts';
import { EFFECTS, type Input, READY, type State } from './schema.ts';

serveLoad(async ({ plan, metronome, meter: meterFor }) => {
  const sdk = new Sdk(`http://127.0.0.1:${plan.port}`);
  const clients: Client[] = [];
  let match = '';
  for (let seat = 0; seat < SEATS; seat++) {
    const meter = meterFor(seat);
    const room = await (match ? sdk.joinById<State>(match) : sdk.create<State>('fortaleza'));
    match = room.roomId;
    // The first is the whole state. Each one after it is a tick.
    const client = { updates: -1, playing: false };
    const handle = room.input<Input>();
    // Outside the sample, no server's clients decode.
    if (!meter.decodes) room.serializer.patch = () => [];
    room.onStateChange(({ players }) => {
      client.playing = ++client.updates > 0;
      if (!meter.decodes) return;
      const all = [...(players?.values() ?? [])];
      const own = all.find((player) => player.seat === seat);
      const seen = own && { x: own.x, y: own.y, health: own.health, trigger: { shots: own.shots } };
      meter.decoded(seen, all.length - 1, handle.lastProcessed);
    });
    room.onMessage(EFFECTS, (effects: unknown[]) => {
      if (meter.decodes) meter.effects(effects.length);
    });
    room.onDrop(() => meter.fault('a client was dropped'));
    room.onLeave(() => meter.fault('a client was sent away'));
    metronome.every(RATE, () => {
      const input = meter.next();
      if (!input) return;
      const weapon = input.weapon ? WEAPON_NAMES.indexOf(input.weapon) : -1;
      Object.assign(handle.data, { ...input, weapon, seen: client.updates - 1 });
      handle.send();
    });
    room.send(READY);
    clients.push(client);
  }
  return { match, clients };
});

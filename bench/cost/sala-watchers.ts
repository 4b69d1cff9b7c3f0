// Pages that watch one match of Sala: each follows its public stream, and pings.

import { randomUUID } from 'node:crypto';
import { StreamReader } from '#cli/load/stream-reader.ts';
import { Wire } from '#cli/load/wire.ts';
import { raycast } from '#common/games/raycast/game.ts';
import { PING_INTERVAL_MS } from '#common/protocol/limits.ts';
import { topics } from '#common/protocol/topics.ts';
import { isKeyframe } from '#common/sync/stream.ts';
import { type Client, type Party, serveLoad } from './load.ts';
import { streamCheck } from './stream-check.ts';

async function watch({ plan, metronome, meter }: Party, match: string, page: number): Promise<Client> {
  const address = { game: raycast.id, match };
  const identity = { key: randomUUID(), inbox: randomUUID().slice(-22) };
  const stream = topics.watchStream(address);
  const wire = await Wire.connect(`ws://127.0.0.1:${plan.port}/mqtt`, { aliases: true });
  const send = (topic: string, type: string): void =>
    wire.publish(topic, JSON.stringify({ type, ...identity }));
  const client = { updates: 0, playing: false };
  const reader = new StreamReader({
    table({ phase }) {
      client.playing = phase === 'playing';
    },
    snapshot: streamCheck(meter(page), () => undefined),
    needsKeyframe: () => send(topics.commands(address), 'watch'),
  });
  wire.onMessage = (topic, payload) => {
    if (topic === stream && reader.read(payload)) client.updates++;
    else if (topic !== stream && isKeyframe(payload)) reader.read(payload);
  };
  wire.subscribe(topics.inbox(identity.inbox), stream);
  reader.ask();
  metronome.every(1000 / PING_INTERVAL_MS, () => send(topics.lobbyCommands, 'ping'));
  return client;
}

serveLoad(async (party) => {
  const { match = '', pages = 0 } = party.plan.watch ?? {};
  const clients = await Promise.all(Array.from({ length: pages }, (_, page) => watch(party, match, page)));
  return { match, clients };
});

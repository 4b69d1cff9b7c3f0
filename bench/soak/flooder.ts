// A client that goes over every limit, at a bounded rate, and connects again whenever it is closed.

import { Wire } from '#cli/load/wire.ts';
import { below, chance, createRandom, nextSeed, pick, type Random } from '#common/game/random.ts';
import { MAX_PACKET_BYTES } from '#common/protocol/limits.ts';
import { MAIN_TABLE, topics } from '#common/protocol/topics.ts';
import { pass, type Scene, token } from './scene.ts';

/** More than the broker reads from one connection. */
export const FLOOD_PACKETS_A_SECOND = 3000;
const BURST_MS = 20;
/** It skips its turn while this much waits to be sent, so that it holds no more itself. */
const MAX_BACKLOG_BYTES = 64 * 1024;
const RECONNECT_MS = 100;
/** Every other connection is brief, to leave wills and sessions behind. The rest outlast the broker's patience. */
const LIFE_MS = [500, 30_000];

interface Flood {
  readonly wire: Wire;
  readonly random: Random;
  readonly self: { readonly key: string; readonly inbox: string };
  readonly game: string;
}

type Trick = (flood: Flood) => void;

const command = ({ wire, self }: Flood, fields: object, topic: string = topics.lobbyCommands): void =>
  wire.publish(topic, JSON.stringify({ ...self, ...fields }));
const junk = (random: Random): Uint8Array =>
  Uint8Array.from({ length: below(random, 200) }, () => nextSeed(random));
const mainTable = ({ game }: Flood): string => topics.commands({ game, match: MAIN_TABLE });

/** Each with how many times it is in the hat. */
const TRICKS: readonly (readonly [number, Trick])[] = [
  [40, (flood) => command(flood, { type: 'ping' })],
  [5, (flood) => command(flood, { type: 'chat', text: token(flood.random) })],
  [1, (flood) => command(flood, { type: 'hello', name: flood.self.inbox })],
  [1, (flood) => command(flood, { type: 'create', name: flood.self.inbox, game: flood.game })],
  [5, (flood) => command(flood, { type: 'nonsense' }, mainTable(flood))],
  [5, (flood) => command(flood, { type: 'ping', key: token(flood.random) })],
  [10, (flood) => flood.wire.publish(mainTable(flood), junk(flood.random))],
  [5, ({ wire, random }) => wire.publish(topics.inputs(token(random)), junk(random))],
  [2, ({ wire, self }) => wire.publish(topics.lobbyCommands, `{"key":"${self.key}","a":${'['.repeat(300)}`)],
  [5, ({ wire, random }) => wire.subscribe(topics.inbox(token(random)))],
  [
    10,
    ({ wire, random, game }) => {
      const topic = topics.players({ game, match: token(random) });
      const [qos, messageId] = [pick(random, [0, 1, 2] as const) ?? 0, 1 + below(random, 0xffff)];
      wire.send({ cmd: 'publish', topic, payload: token(random), retain: true, dup: false, qos, messageId });
    },
  ],
];
const HAT = TRICKS.flatMap(([times, trick]) => Array<Trick>(times).fill(trick));

export async function flood(scene: Scene, seed: number): Promise<void> {
  const random = createRandom(seed);
  for (let turn = 0; await pass(scene, RECONNECT_MS); turn++) {
    const wire = await Wire.connect(chance(random, 0.5) ? scene.mqttUrl : scene.webSocketUrl, {
      clientId: token(random),
      clean: false,
      will: { topic: topics.lobbyChat, payload: Buffer.alloc(4096), qos: 1, retain: true },
    }).catch(() => undefined);
    scene.tally.count(wire ? 'flooder: connections' : 'flooder: connections refused');
    if (wire) await floodOnce(scene, wire, random, LIFE_MS[turn % LIFE_MS.length] ?? 0);
  }
}

async function floodOnce(scene: Scene, wire: Wire, random: Random, lifeMs: number): Promise<void> {
  const self = { key: token(random), inbox: token(random) };
  const parts = { wire, random, self, game: pick(random, scene.repertoire)?.game.id ?? '' };
  wire.onMessage = (_topic, payload) => {
    const code = /"code":"(\w+)"/.exec(payload.toString('latin1', 0, 200))?.[1];
    if (code) scene.tally.count(`flooder refusals: ${code}`);
  };
  wire.subscribe(topics.inbox(self.inbox));

  const until = performance.now() + lifeMs;
  const stop = scene.metronome.every(1000 / BURST_MS, () => {
    if (wire.backlog > MAX_BACKLOG_BYTES) return;
    for (let sent = 0; sent < (FLOOD_PACKETS_A_SECOND * BURST_MS) / 1000; sent++) {
      pick(random, HAT)?.(parts);
      scene.tally.count('flooder: packets');
    }
  });
  while (wire.open && performance.now() < until && (await pass(scene, RECONNECT_MS)));
  stop();

  // Its last word is a packet that is too large, for which the broker closes it.
  wire.publish(topics.lobbyCommands, new Uint8Array(2 * MAX_PACKET_BYTES));
  for (let waited = 0; wire.open && waited < 5000 && (await pass(scene, RECONNECT_MS)); )
    waited += RECONNECT_MS;
  if (!wire.open) scene.tally.count('flooder: closed by the server');
  wire.destroy();
  await wire.closed;
}

// `npm run bench:scaling`: what a player costs a worker, the broker and the front, in each game.

import { setTimeout as sleep } from 'node:timers/promises';
import { LoadPlayer } from '#cli/load/load-player.ts';
import { Metronome } from '#cli/load/metronome.ts';
import { botScript } from '#cli/load/script.ts';
import { Target } from '#cli/load/target.ts';
import type { Wire } from '#cli/load/wire.ts';
import type { Game } from '#common/game/contract.ts';
import { games } from '#common/games/index.ts';
import { defaultOptions } from '#common/match/options.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { type Rig, startRig } from './rig.ts';

const PLAYERS = 160;
const MOST_SEATS = 8;
const SEED = 1;
const IDLE_MS = 4000;
/** The countdown, and time for the compiler. */
const WARM_MS = 10_000;
const WINDOW_MS = 15_000;

type Figures = Record<string, number>;

const { library } = await loadMapLibrary(games, [SHIPPED_MAPS]);

/** For each second. */
async function rates(read: () => Figures, ms: number): Promise<Figures> {
  const [before, began] = [read(), performance.now()];
  await sleep(ms);
  const seconds = (performance.now() - began) / 1000;
  return Object.fromEntries(
    Object.entries(read()).map(([name, now]) => [name, (now - (before[name] ?? 0)) / seconds]),
  );
}

async function measure(rig: Rig, game: Game, idle: Figures): Promise<Figures> {
  const seats = Math.min(MOST_SEATS, defaultOptions(game, library, '').seats);
  const script = botScript(game, library, seats, SEED);
  const [target, metronome] = [new Target(rig.page), new Metronome()];
  const [wires, players]: [Wire[], LoadPlayer[]] = [[], []];
  async function arrive(): Promise<LoadPlayer> {
    const wire = await target.connect();
    const player = new LoadPlayer({ wire, game, script, metronome, onPong: () => undefined });
    wires.push(wire);
    players.push(player);
    return player;
  }
  // It also finds the broker.
  await target.scrape();
  while (players.length < PLAYERS) {
    const match = await (await arrive()).sit({ type: 'create', seats, start: 'full' });
    await Promise.all(
      Array.from({ length: seats - 1 }, async () => (await arrive()).sit({ type: 'join' }, match)),
    );
  }
  await sleep(WARM_MS);

  for (const player of players) player.takePlay();
  const used = await rates(
    () => ({
      ...rig.read(),
      'player in': total(wires.map(({ bytesIn }) => bytesIn)),
      'player out': total(wires.map(({ bytesOut }) => bytesOut)),
    }),
    WINDOW_MS,
  );
  const plays = players.map((player) => player.takePlay());
  const playedMs = total(plays.map(({ ms }) => ms));
  await Promise.all(players.map((player) => player.leave()));

  const each = Object.entries(used).map(([name, rate]) => [
    name,
    Math.round((rate - (idle[name] ?? 0)) / players.length),
  ]);
  return {
    seats,
    '% in play': Math.round((100 * playedMs) / (players.length * WINDOW_MS)),
    'frames/s': Math.round((10_000 * total(plays.map(({ frames }) => frames))) / playedMs) / 10,
    ...Object.fromEntries(each),
  };
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

const rig = await startRig();
try {
  await sleep(IDLE_MS);
  const idle = await rates(rig.read, IDLE_MS);
  const table: Record<string, Figures> = {};
  for (const game of games) table[game.id] = await measure(rig, game, idle);
  console.log(
    `For each second of one of ${PLAYERS} players, less what the idle processes use. Bytes, or µs of CPU.`,
  );
  console.table(table);
} finally {
  await rig.close();
}

// One spell of load: the honest clients, the flooder and the stalled reader, from their arrival to their going.

import { setMaxListeners } from 'node:events';
import { Metronome } from '#cli/load/metronome.ts';
import { botScript } from '#cli/load/script.ts';
import { createRandom, nextSeed } from '#common/game/random.ts';
import { games } from '#common/games/index.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { flood } from './flooder.ts';
import type { Doors } from './probe.ts';
import { type Scene, Tally } from './scene.ts';
import { stall } from './stalled-reader.ts';
import { comeAndGo } from './visitor.ts';

const RECORDED_PLAYERS = 4;

export interface Crowd {
  readonly tally: Tally;
  /** Settles once every client has gone. Some leave their seats, and some do not. */
  disperse(): Promise<void>;
}

export async function gatherCrowd(doors: Doors, clients: number, seed: number): Promise<Crowd> {
  const random = createRandom(seed);
  const { library } = await loadMapLibrary(games, [SHIPPED_MAPS]);
  const repertoire = games.map((game) => {
    const players = Math.min(RECORDED_PLAYERS, game.seats.max);
    return { game, script: botScript(game, library, players, nextSeed(random)) };
  });
  const end = new AbortController();
  setMaxListeners(0, end.signal);
  const { webSocketUrl, mqttUrl } = doors;
  const tally = new Tally();
  const scene: Scene = {
    webSocketUrl,
    mqttUrl,
    repertoire,
    metronome: new Metronome(),
    tally,
    over: end.signal,
  };
  const lives = [
    flood(scene, nextSeed(random)),
    stall(scene),
    ...Array.from({ length: clients }, () => comeAndGo(scene, nextSeed(random))),
  ];
  return {
    tally,
    async disperse(): Promise<void> {
      end.abort();
      await Promise.all(lives);
    },
  };
}

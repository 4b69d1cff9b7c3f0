// Fortaleza's own bots play ahead of time, and every server is then sent what they pressed.

import { botScript } from '#cli/load/script.ts';
import { raycast } from '#common/games/raycast/game.ts';
import type { RaycastInput } from '#common/games/raycast/view.ts';
import { defaultOptions } from '#common/match/options.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { RATE, SEATS, SETTINGS, type Work } from './work.ts';

const SEEDS = [1, 2, 3];
const SECONDS = 30;

export async function recordWork(): Promise<Work> {
  const { library } = await loadMapLibrary([raycast], [SHIPPED_MAPS]);
  const endless = { ...raycast, settings: raycast.settings.transform(() => SETTINGS) };
  const recordings = SEEDS.map((seed) => {
    const script = botScript(endless, library, SEATS, seed);
    return Array.from({ length: SEATS }, (_, seat) =>
      Array.from({ length: SECONDS * RATE }, (_, tick) => script(seat, tick).input as RaycastInput),
    );
  });
  return { map: defaultOptions(raycast, library, '').map.generate(0, SEATS), recordings };
}

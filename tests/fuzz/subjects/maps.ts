// The maps that matches are fuzzed on: the games' generators, and the shipped files.

import { fileURLToPath } from 'node:url';
import { games } from '#common/games/index.ts';
import { loadMapLibrary } from '#room/maps/library.ts';

export const { library } = await loadMapLibrary(games, [
  fileURLToPath(new URL('../../../maps', import.meta.url)),
]);

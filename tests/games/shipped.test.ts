// The games that come with Sala pass the check that anyone's game must.

import { checkGame } from 'sala/testing';
import { it } from 'vitest';
import { conquista } from '#common/games/conquista/game.ts';
import { games } from '#common/games/index.ts';
import { noodle } from '#common/games/noodle/game.ts';
import { raycast } from '#common/games/raycast/game.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';

const { library } = await loadMapLibrary(games, [SHIPPED_MAPS]);
const folder = 'tests/games/saved';

it('Conquista', () =>
  checkGame(conquista, { folder, settings: [{ timeLimit: 2 }, { timeLimit: 1, fog: true }] }));

it('Fortaleza', () => {
  const settings = [{ timeLimit: 0.5 }, { timeLimit: 0.3, mode: 'flag' }];
  checkGame(raycast, { folder, settings, map: { ...library.find('raycast', 'bastions'), seats: 6 } });
});

it('Noodle Run', () => checkGame(noodle, { folder }));

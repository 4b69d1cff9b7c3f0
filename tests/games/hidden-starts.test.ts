import { expect, it } from 'vitest';
import { games } from '#common/games/index.ts';
import { Match } from '#common/match/match.ts';
import { defaultOptions } from '#common/match/options.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';

it('trying a seat in the waiting room does not show where its next player will start', async () => {
  const game = games.find(({ id }) => id === 'raycast');
  const { library: maps } = await loadMapLibrary(games, [SHIPPED_MAPS]);
  const foreseen = Array.from({ length: 40 }, (_, seed) => {
    const match = new Match({
      game,
      code: 'main',
      options: defaultOptions(game, maps, ''),
      maps,
      seed,
      now: 0,
    });
    const sit = (name: string) => {
      match.table.join(name, name, name);
      const { x, y } = match.tick(0).state.players.at(-1);
      return `${x} ${y}`;
    };
    sit('Ana');
    const spied = sit('Spy');
    match.table.remove('Spy', 'left');
    match.tick(0);
    return sit('Ben') === spied;
  });
  expect(foreseen.filter(Boolean).length).toBeLessThan(20);
});

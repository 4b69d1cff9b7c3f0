// A cup whose tables run on workers, while the front and the workers are killed at seeded moments.

import { expect, it } from 'vitest';
import { below, createRandom } from '#common/game/random.ts';
import { simulate } from './support/simulation.ts';

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dani', 'Eli', 'Femi'];

it.each([1, 2, 3, 4])('loses no round and counts none twice (seed %i)', async (seed) => {
  const random = createRandom(seed);
  const world = await simulate();
  const workers = [world.startWorker(), world.startWorker()];
  const programs = NAMES.map(world.program);
  let steps = 0;
  const live = (): void => {
    if (++steps % 4 > 0) return;
    for (const [at, program] of programs.entries()) {
      program.send(undefined, 'hello', { inbox: program.inbox, lists: false, feed: true });
      const view = program.last('view');
      // The first by name wins every game, a few seconds into it.
      const first = view?.players.every(({ name }) => name >= NAMES[at]);
      if (view) program.send(view, first && view.tick > 60 ? 'score' : 'ping', { points: 10 });
    }
  };
  await world.pass(2, live);
  const rounds = Array(3).fill({ game: 'tally', size: 2 });
  await world.act({ type: 'cup', format: 'swiss', rounds, auto: 1, seeding: 'listed' });

  const cup = () => world.front().room.overview().cup;
  for (let kills = 0; cup().phase !== 'finished'; kills++) {
    expect(kills).toBeLessThan(60);
    await world.pass(0.125 * (8 + below(random, 64)), live);
    if (kills % 2 === 0) {
      world.front().link.dead = true;
      await world.pass(0.125 * below(random, 24), live);
      await world.startFront();
    } else {
      workers.shift().link.dead = true;
      workers.push(world.startWorker());
    }
    await world.pass(4, live);
  }

  const tables = cup().rounds.flatMap((round) => round.tables);
  const played = await world.store.rounds.list({ limit: 50 });
  expect(tables.map(({ result }) => result.replay).sort()).toEqual(played.map(({ id }) => id).sort());
  expect(played).toHaveLength(9);
  for (const { entrants, result } of tables)
    expect(result.places).toEqual(entrants[0] < entrants[1] ? [1, 2] : [2, 1]);
});

import { expect, test } from 'vitest';
import { raycast } from './game.ts';
import { Arena, armedWith } from './testing/arena.ts';
import { MAX_BODIES, MAX_DROPS, TICK_RATE } from './tuning.ts';

const onto = (symbol: string, player = {}) => new Arena([`@${symbol}`], [{ x: 1.5, ...player }]).run(1);

test.each([
  ['f', { health: 50 }, { health: 60 }],
  ['+', { health: 50 }, { health: 70 }],
  ['+', { health: 99 }, { health: 100 }],
  ['v', { health: 10 }, { health: 11 }],
  ['a', {}, { bullets: 34 }],
  ['a', { bullets: 95 }, { bullets: 100 }],
  ['k', {}, { key: true }],
  ['1', {}, { treasure: 10 }],
  ['2', {}, { treasure: 50 }],
  ['3', {}, { treasure: 100 }],
  ['4', { treasure: 10 }, { treasure: 210 }],
])('"%s" takes a player from %o to %o', (symbol, before, after) => {
  expect(onto(symbol, before).view).toMatchObject({ players: [after], items: [] });
});

test.each([
  ['f', {}],
  ['+', {}],
  ['v', { health: 11 }],
  ['a', { bullets: 100 }],
  ['k', { key: true }],
  ['m', armedWith('pistol')],
])('"%s" is left by a player with no use for it', (symbol, player) => {
  expect(onto(symbol, player).items).toHaveLength(1);
});

test.each([
  ['m', 'machine_gun'],
  ['g', 'chain_gun'],
  ['r', 'rocket_launcher'],
])('"%s" is a %s, which is drawn', (symbol, weapon) => {
  const weapons = ['knife', 'pistol', weapon];
  expect(onto(symbol).run(1, {}).player(0)).toMatchObject({ weapon, weapons, bullets: 34 });
});

test('an item is touched from each neighbouring cell, but not from its middle', () => {
  const taken = ([x, y]) => new Arena(['@..', '.1.', '...'], [{ x, y }]).run(1).player(0).treasure;
  const near = [0.9375, 2.0625].flatMap((edge) => [taken([edge, 1.5]), taken([1.5, edge])]);
  expect(near).toEqual([10, 10, 10, 10]);
  expect(taken([0.5, 1.5])).toBe(0);
});

test('of two who touch an item at once, either may get it, but not both', () => {
  const shares = (seed) =>
    new Arena(['@1'], [{ x: 1.5 }, { x: 1.5 }], {}, seed)
      .run(1)
      .view.players.map(({ treasure }) => treasure)
      .join();
  expect(new Set([...Array(20).keys()].map(shares))).toEqual(new Set(['10,0', '0,10']));
});

test('supplies and keys are back after 20 s, and treasure never', () => {
  const arena = new Arena(['@.a4km..'], [{ angle: 0 }]).run(60, { forward: 1 });
  expect(arena.run(20 * TICK_RATE - 60).items).toEqual([]);
  expect(arena.run(60).items).toEqual(['bullets', 'key', 'machine_gun']);
});

function killed(victim: object, settings = {}): Arena {
  const players = [
    { x: 0.5, angle: 0, ...armedWith('chain_gun') },
    { x: 3.5, health: 1, ...victim },
  ];
  return new Arena(['@.......@'], players, settings).run(1, { fire: true });
}

test('death leaves a body, 10 bullets, any key, and a weapon better than the pistol', () => {
  expect(killed({}).view).toMatchObject({
    bodies: [{ seat: 1, x: 3.5, fell: 1 }],
    items: [{ kind: 'bullets' }],
  });
  const arena = killed({ ...armedWith('chain_gun'), key: true });
  expect(arena.items).toEqual(['bullets', 'chain_gun', 'key']);

  arena.put(0, { x: 3.5, bullets: 0, weapons: ['knife', 'pistol'] });
  expect(arena.run(1).player(0)).toMatchObject({ bullets: 20, key: true });
  expect(arena.run(30 * TICK_RATE).items).toEqual([]);
});

test('a player who forfeits leaves their key behind', () => {
  const arena = new Arena(['@...@'], [{ key: true }, {}]);
  raycast.forfeit(arena.round, 0, arena.tell);
  expect(arena.items).toContain('key');
});

test('bodies and drops do not pile up for ever', () => {
  const arena = killed({}, { lives: 'unlimited' });
  for (let death = 0; death < MAX_DROPS + 5; death++) {
    arena.put(1, { status: 'alive', health: 1, bullets: 100 });
    arena.run(3, { fire: true });
  }
  expect(arena.view.bodies).toHaveLength(MAX_BODIES);
  expect(arena.items).toHaveLength(MAX_DROPS);
});

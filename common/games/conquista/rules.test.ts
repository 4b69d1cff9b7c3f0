import { describe, expect, test } from 'vitest';
import { commands } from './commands.ts';
import { Board } from './testing/board.ts';

describe('production', () => {
  test.each([
    [1, 4, 20],
    [2, 8, 50],
    [3, 11, 100],
    [4, 14, 150],
    [5, 16, 200],
  ])('level %i makes %i troops in four seconds, up to %i', (level, made, capacity) => {
    const board = new Board([{ owner: 0, level, population: 0 }]);
    expect(board.run(119).city(0)?.population).toBe(made - 1);
    expect(board.run(1).city(0)?.population).toBe(made);
    expect(board.run(3000).city(0)?.population).toBe(capacity);
  });

  test('a neutral city does not grow', () => {
    expect(new Board([{ level: 3 }]).run(300).city(0)?.population).toBe(10);
  });

  test('a full city takes reinforcements, keeps them, and makes no more', () => {
    const board = new Board([
      { owner: 0, population: 15 },
      { owner: 0, population: 20 },
    ]);
    expect(board.send(0, 0, 1).run(300).city(1)?.population).toBe(35);
    expect(board.events).toContainEqual({ type: 'reinforced', seat: 0, city: 1, troops: 15 });
  });
});

describe('upgrades', () => {
  test.each([
    [2, 10],
    [3, 20],
    [4, 50],
    [5, 100],
  ])('level %i costs %i', (level, cost) => {
    const board = new Board(
      [cost - 1, cost].map((population) => ({ owner: 0, level: level - 1, population })),
    );
    expect(board.order(0, { type: 'upgrade', city: 0 })?.code).toBe('not_enough_population');
    expect(board.order(0, { type: 'upgrade', city: 1 })).toBeUndefined();
    expect(board.city(1)).toMatchObject({ level, population: 0 });
    expect(board.events).toEqual([{ type: 'upgraded', seat: 0, city: 1, level }]);
  });
});

describe('sending', () => {
  test.each([
    [1, 13, 5],
    [1, 3, 3],
    [2, 13, 6],
    [3, 13, 13],
  ] as const)('mode %i from %i and a bit sends %i at once', (mode, population, troops) => {
    const board = new Board([
      { owner: 0, population },
      { x: 300, y: 400 },
    ])
      .run(29)
      .send(0, 0, 1, mode);
    expect(board.city(0)?.population).toBe(population - troops);
    expect(board.view.moves).toEqual([
      { id: 0, owner: 0, from: 0, to: 1, troops, departs: 29, arrives: 179 },
    ]);
  });

  test('troops land in the tick that their move names', () => {
    const board = new Board([{ owner: 0, population: 4 }, {}]).send(0, 0, 1);
    expect(board.run(29).city(1)?.population).toBe(10);
    expect(board.run(1).city(1)).toMatchObject({ owner: null, population: 6 });
    expect(board.view.moves).toEqual([]);
    expect(board.events.at(-1)).toEqual({ type: 'repelled', seat: 0, city: 1, troops: 4 });
  });

  test('troops stay with whoever sent them, though their city falls', () => {
    const board = new Board([{ owner: 0, population: 15 }, { owner: 1 }, { x: 500 }]);
    board.send(0, 0, 2).send(1, 1, 0).run(150);
    expect(board.view.cities.map((city) => city.owner)).toEqual([1, 1, 0]);
  });

  test('reinforcements attack a city that fell while they marched', () => {
    const board = new Board([
      { owner: 1, population: 5 },
      { owner: 0, population: 0 },
      { owner: 0, x: 300 },
    ]);
    board.send(0, 2, 1).send(1, 0, 1).run(60);
    expect(board.city(1)).toMatchObject({ owner: 0, population: 5 });
  });
});

describe('combat', () => {
  test.each([
    [10, 0],
    [14, 4],
  ])('%i take a city of 10, which keeps its level and holds %i', (troops, population) => {
    const board = new Board([{ owner: 0, population: troops }, { level: 3 }]).send(0, 0, 1).run(30);
    expect(board.city(1)).toMatchObject({ owner: 0, level: 3, population });
    expect(board.events.at(-1)).toEqual({ type: 'captured', seat: 0, city: 1, from: null });
  });

  test('a garrison fights rounded down', () => {
    const board = new Board([
      { owner: 0, population: 7 },
      { owner: 1, level: 3, population: 5 },
    ]);
    expect(board.send(0, 0, 1).run(30).city(1)).toMatchObject({ owner: 0, population: 0 });
  });

  /** City 0 is the target. Each force leaves a city of its own, a second away. */
  function converge(owner: number | null, population: number, forces: [number, number][]): Board {
    const sources = forces.map(([seat, troops]) => ({ owner: seat, population: troops, x: 100 }));
    const board = new Board([{ owner, population }, ...sources]);
    for (const [index, [seat]] of forces.entries()) board.send(seat, index + 1, 0);
    return board.run(30);
  }

  test('reinforcements land before an attack of the same tick', () => {
    const board = converge(0, 20, [
      [1, 24],
      [0, 5],
    ]);
    expect(board.city(0)).toMatchObject({ owner: 0, population: 1 });
    expect(board.events.map((event) => event.type)).not.toContain('captured');
  });

  test('attackers pool, and the largest attacks with its lead over the second', () => {
    const board = converge(null, 3, [
      [0, 9],
      [1, 12],
      [0, 8],
      [2, 11],
    ]);
    expect(board.city(0)).toMatchObject({ owner: 0, population: 2 });
  });

  test('equal forces cancel, even at an empty city', () => {
    expect(
      converge(null, 0, [
        [0, 9],
        [1, 9],
        [2, 4],
      ]).city(0),
    ).toMatchObject({ owner: null, population: 0 });
  });
});

describe('refusals', () => {
  test.each([
    ['not_your_city', { type: 'send', from: 1, to: 0, mode: 3 }],
    ['not_your_city', { type: 'upgrade', city: 2 }],
    ['no_such_city', { type: 'send', from: -1, to: 0, mode: 3 }],
    ['no_such_city', { type: 'send', from: 0, to: 4, mode: 3 }],
    ['same_city', { type: 'send', from: 0, to: 0, mode: 3 }],
    ['not_enough_population', { type: 'send', from: 0, to: 1, mode: 2 }],
    ['top_level', { type: 'upgrade', city: 3 }],
  ] as const)('%s for %j', (code, command) => {
    const board = new Board([{ owner: 0, population: 1 }, { owner: 1 }, {}, { owner: 0, level: 5 }]);
    expect(board.order(0, command)?.code).toBe(code);
  });

  test('a schema drops the envelope', () => {
    const order = { type: 'send', from: 0, to: 1, mode: 2 };
    expect(commands.schemas.send?.parse({ ...order, key: 'k', inbox: 'i', ref: 1 })).toEqual(order);
  });

  test.each([{ mode: 4 }, { mode: undefined }, { from: '0' }, { to: 1.5 }])(
    'a send with %o is malformed',
    (change) => {
      const result = commands.schemas.send?.safeParse({ type: 'send', from: 0, to: 1, mode: 2, ...change });
      expect(result?.success).toBe(false);
    },
  );
});

import { describe, expect, test } from 'vitest';
import { check } from '#common/protocol/check.ts';
import { raycast } from './game.ts';
import { Arena, armedWith } from './testing/arena.ts';
import { TICK_RATE } from './tuning.ts';

const HALL = ['@.......@..........@'];
const FIRE = { fire: true };
const SHOOTER = { x: 0.5, angle: 0, ...armedWith('chain_gun') };
const DOOMED = { x: 3.5, angle: 180, health: 1 };

const places = (arena: Arena) => raycast.outcome(arena.round).ranking.map(({ seat, place }) => [seat, place]);

describe('spawning', () => {
  test('a player starts with 100 health, 3 lives, a knife, a pistol and 24 bullets', () => {
    const kit = { health: 100, lives: 3, weapon: 'pistol', weapons: ['knife', 'pistol'], bullets: 24 };
    expect(new Arena(HALL, [{}]).player(0)).toMatchObject(kit);
  });

  test('the dead do nothing, and return after 2 s, far away and facing open space', () => {
    const arena = new Arena(HALL, [SHOOTER, { ...DOOMED, ...armedWith('chain_gun'), treasure: 50 }]).run(
      1,
      FIRE,
    );
    arena.run(2 * TICK_RATE - 1, {}, { fire: true, forward: 1 });
    expect(arena.player(1)).toMatchObject({ status: 'dead', x: 3.5, fired: 0 });
    expect(arena.run(1).player(1)).toMatchObject({ status: 'alive', x: 19.5, angle: 180, spawns: 2 });
    expect(arena.player(1)).toMatchObject({
      health: 100,
      lives: 2,
      weapon: 'pistol',
      bullets: 24,
      treasure: 50,
    });
  });

  test('the first spawn is protected too', () => {
    const arena = new Arena(HALL, [{}, {}]);
    Object.assign(arena.round.state, raycast.setup({ ...arena.round, seats: [0, 1], seed: 1 }));
    expect(arena.run(TICK_RATE - 1).player(1).shielded).toBe(true);
    expect(arena.run(1).player(1).shielded).toBe(false);
  });

  test('protection lasts 1 s', () => {
    const arena = new Arena(HALL, [SHOOTER, DOOMED]).run(1, FIRE).run(2 * TICK_RATE);
    expect(arena.run(TICK_RATE, FIRE).player(1).health).toBe(100);
    expect(arena.run(3, FIRE).player(1).health).toBeLessThan(100);
  });

  test('sixteen players share one spawn point without sharing a cell, or passing a door', () => {
    const { players } = new Arena(['@....X.', '.....L.', '..t..X.', '.....X.'], Array(16).fill({})).view;
    expect(new Set(players.map(({ x, y }) => `${x} ${y}`)).size).toBe(16);
    expect(Math.max(...players.map(({ x }) => x))).toBeLessThan(5);
  });

  test('a waiting room can preview nobody', () => {
    expect(new Arena(['@a'], []).view).toMatchObject({ players: [], items: [{}], secondsLeft: 300 });
  });
});

describe('the end', () => {
  test('the last survivor wins, and whoever lasted longer is ahead', () => {
    const arena = new Arena(HALL, [SHOOTER, { ...DOOMED, kills: 5 }, { ...DOOMED, x: 5.5 }], { lives: 1 });
    expect(raycast.outcome(arena.run(1, FIRE).round)).toBeNull();
    expect(raycast.outcome(arena.run(3, FIRE).round)).toMatchObject({
      winner: 0,
      ending: 'survivor',
      ranking: [{ seat: 0, place: 1, kills: 2, deaths: 0, treasure: 0, fired: 2 }, { seat: 2 }, { seat: 1 }],
    });
    expect(arena.run(5 * TICK_RATE).player(1)).toMatchObject({ status: 'out', lives: 0 });
  });

  test('when the last two fall together, nobody wins', () => {
    const arena = new Arena(HALL, [{ ...SHOOTER, health: 1 }, DOOMED], { lives: 1 }).run(1, FIRE, FIRE);
    expect(raycast.outcome(arena.round)).toMatchObject({ winner: null, ending: 'survivor' });
  });

  test('at the time limit kills decide, then treasure, and equals share a place', () => {
    const arena = new Arena(HALL, [{}, { treasure: 200 }, { kills: 1 }, {}], { timeLimit: 0.05 });
    expect(raycast.outcome(arena.run(3 * TICK_RATE - 1).round)).toBeNull();
    expect(raycast.outcome(arena.run(1).round)).toMatchObject({ winner: 2, ending: 'time' });
    expect(places(arena).join(' ')).toBe('2,1 1,2 0,3 3,3');
  });

  test('a tie for first place has no winner', () => {
    expect(raycast.outcome(new Arena(HALL, [{}, {}], { timeLimit: 0.05 }).run(90).round).winner).toBeNull();
  });

  test('a forfeit puts a player out, even one who is waiting to respawn', () => {
    const arena = new Arena(HALL, [SHOOTER, { ...DOOMED, kills: 9 }]).run(1, FIRE);
    raycast.forfeit(arena.round, 1, arena.tell);
    expect(arena.run(5 * TICK_RATE).items).toEqual(['bullets']);
    expect(raycast.outcome(arena.round)).toMatchObject({ winner: 0, ending: 'survivor' });
  });
});

describe('with unlimited lives', () => {
  const UNLIMITED = { lives: 'unlimited', timeLimit: 0.1 };

  test('people may join during play, and only then', () => {
    const allowed = (settings) => raycast.lateEntry.allowed(raycast.settings.parse(settings));
    expect([UNLIMITED, {}].map(allowed)).toEqual([true, false]);
  });

  test('no death puts a player out, and kills decide', () => {
    const arena = new Arena(HALL, [SHOOTER, { ...DOOMED, deaths: 20, kills: 2 }], UNLIMITED).run(1, FIRE);
    expect(arena.run(6 * TICK_RATE).player(1)).toMatchObject({ status: 'alive', lives: null });
    expect(raycast.outcome(arena.round)).toMatchObject({ winner: 1, ending: 'time' });
  });

  test('a newcomer in a leaver’s seat inherits neither tally nor rockets', () => {
    const leaver = { ...SHOOTER, ...armedWith('rocket_launcher'), kills: 4 };
    const arena = new Arena(HALL, [leaver, { x: 9.5 }, { x: 15.5 }], UNLIMITED).run(1, FIRE);
    raycast.forfeit(arena.round, 0, arena.tell);
    raycast.lateEntry.enter(arena.round, 0, arena.tell);
    const players = [
      { seat: 0, status: 'alive', shielded: true, kills: 0, fired: 0 },
      { seat: 1 },
      { seat: 2 },
    ];
    expect(arena.view).toMatchObject({ players, rockets: [] });
  });
});

describe('what comes from outside', () => {
  test('settings have defaults', () => {
    expect(raycast.settings.parse({})).toEqual({
      mode: 'deathmatch',
      captures: 3,
      friendlyFire: false,
      lives: 3,
      timeLimit: 5,
      sight: 'line',
      delay: 3,
    });
  });

  test.each([{ lives: 0 }, { lives: 10 }, { lives: 'many' }, { timeLimit: 61 }, { delay: -1 }])(
    'the setting %o is refused by name',
    (settings) =>
      expect(check(raycast.settings, settings).refusal.message).toContain(Object.keys(settings)[0]),
  );

  test('an input may be empty, have other fields, and give a weapon by its key', () => {
    const { schema } = raycast.steering;
    expect(schema.parse({ type: 'input', key: 'secret' })).toStrictEqual({});
    expect([1, 5, 'pistol', null].map((weapon) => schema.parse({ weapon }).weapon)).toEqual([
      'knife',
      'rocket_launcher',
      'pistol',
      null,
    ]);
  });

  test.each([
    { forward: 2 },
    { strafe: '1' },
    { angle: Infinity },
    { fire: 1 },
    { weapon: 6 },
    { weapon: 'axe' },
  ])('the input %o is refused by name', (input) =>
    expect(check(raycast.steering.schema, input).refusal.message).toContain(Object.keys(input)[0]),
  );

  test.each([
    [-90, 270],
    [810, 90],
    [359.99, 0],
    [-1e308, 64],
  ])('an angle of %d is %d', (angle, seen) => {
    expect(new Arena(HALL, [{}]).run(1, { angle }).player(0).angle).toBe(seen);
  });
});

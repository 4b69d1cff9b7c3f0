import { describe, expect, test } from 'vitest';
import { raycast } from './game.ts';
import { Arena, armedWith } from './testing/arena.ts';
import { TICK_RATE, type WeaponName } from './tuning.ts';

const HALL = ['@'.padEnd(30, '.'), '.'.repeat(30), '.'.repeat(30)];
const FIRE = { fire: true };

/** Seat 0 faces seat 1 along the hall. */
function duel(weapon: WeaponName, distance: number, rows = HALL): Arena {
  return new Arena(rows, [
    { x: 0.5, y: 1.5, angle: 0, ...armedWith(weapon) },
    { x: 0.5 + distance, y: 1.5, angle: 180 },
  ]);
}

function shotTicks(weapon: WeaponName, ticks: number): number[] {
  const arena = duel(weapon, 20);
  return [...Array(ticks).keys()].filter(() => {
    const before = arena.told('fired').length;
    return arena.run(1, FIRE).told('fired').length > before;
  });
}

describe('the trigger', () => {
  test('the pistol fires once a press', () => {
    expect(shotTicks('pistol', 60)).toEqual([0]);
    expect(duel('pistol', 5).run(20, FIRE).run(1, {}).run(20, FIRE).player(0).fired).toBe(2);
  });

  test('the machine gun fires bursts of 5, and a tap gives a whole one', () => {
    expect(shotTicks('machine_gun', 40)).toEqual([0, 2, 4, 6, 8, 22, 24, 26, 28, 30]);
    expect(duel('machine_gun', 5).run(1, FIRE).run(40, {}).player(0).bullets).toBe(95);
  });

  test('the chain gun fires 10 a second', () => {
    expect(shotTicks('chain_gun', 2 * TICK_RATE)).toHaveLength(20);
  });

  test('a rocket costs 5 bullets, and a stab none', () => {
    expect(duel('rocket_launcher', 9).run(1, FIRE).player(0)).toMatchObject({ bullets: 95, fired: 5 });
    expect(duel('knife', 1).run(1, FIRE).player(0)).toMatchObject({ bullets: 100, fired: 0 });
  });

  test('the last bullet is a bullet, then comes the knife, and a pickup brings the gun back', () => {
    const arena = duel('chain_gun', 5, HALL.with(0, '@.a'.padEnd(30, '.')));
    arena.put(0, { bullets: 1 });
    expect(arena.run(1, FIRE).player(0).weapon).toBe('knife');
    expect(arena.told('fired')).toMatchObject([{ weapon: 'chain_gun', struck: 'player' }]);
    arena.put(0, { x: 2.5, y: 0.5 });
    expect(arena.run(2, {}).player(0)).toMatchObject({ weapon: 'chain_gun', bullets: 10 });
  });

  test('only a weapon that one has can be chosen', () => {
    const arena = duel('pistol', 5);
    expect(arena.run(1, {}, { weapon: 'chain_gun' }).player(1).weapon).toBe('pistol');
    expect(arena.run(1, {}, { weapon: 'knife' }).player(1).weapon).toBe('knife');
  });
});

describe('bullets', () => {
  test.each([
    ['knife', 1],
    ...['pistol', 'machine_gun', 'chain_gun', 'rocket_launcher'].flatMap((gun) =>
      [3, 8, 20].map((far) => [gun, far]),
    ),
  ])('a well-aimed %s kills in 1 to 3 s from %i cells', (weapon, distance) => {
    const arena = duel(weapon, distance);
    let ticks = 0;
    for (; arena.player(1).status === 'alive' && ticks < 200; ticks++) {
      arena.run(1, { fire: weapon !== 'pistol' || ticks % 2 === 0 });
    }
    expect(ticks).toBeGreaterThanOrEqual(TICK_RATE);
    expect(ticks).toBeLessThanOrEqual(3 * TICK_RATE);
    expect(arena.told('killed')).toEqual([{ type: 'killed', seat: 1, by: 0, weapon }]);
  });

  test('damage falls with distance, and a knife has a short reach', () => {
    const damage = (weapon, distance) => 100 - duel(weapon, distance).run(1, FIRE).player(1).health;
    expect([1, 8, 25].map((distance) => damage('pistol', distance))).toEqual([16, 13, 9]);
    expect([1, 2].map((distance) => damage('knife', distance))).toEqual([30, 0]);
  });

  test('a shot just wide of a body hits, and one well wide or the other way does not', () => {
    const struck = (angle) => duel('pistol', 5).run(1, { fire: true, angle }).told('fired')[0].struck;
    expect([4, -4, 6, 180].map(struck)).toEqual(['player', 'player', 'wall', 'wall']);
  });

  test.each([
    ['X', 100],
    ['D', 100],
    ['S', 100],
    ['t', 84],
  ])('behind "%s" a player is left with %i', (cell, health) => {
    expect(
      duel('pistol', 2, ['@X.', `.${cell}.`, '.X.'])
        .run(1, FIRE)
        .player(1).health,
    ).toBe(health);
  });

  test('the nearest player takes the bullet', () => {
    const line = [0.5, 6.5, 3.5].map((x) => ({ x, y: 1.5, angle: 0 }));
    expect(new Arena(HALL, line).run(1, FIRE).told('hurt')).toMatchObject([
      { seat: 2, by: 0, x: 0.5, y: 1.5 },
    ]);
  });

  test('two who shoot each other in one tick both die, and both score', () => {
    const arena = duel('pistol', 3);
    for (const seat of [0, 1]) arena.put(seat, { health: 1 });
    const both = { status: 'dead', kills: 1 };
    expect(arena.run(1, FIRE, FIRE).view.players).toMatchObject([both, both]);
  });

  test('a kill that two share goes to either', () => {
    const players = [
      { x: 0.5, y: 1.5, angle: 0 },
      { x: 4.5, y: 1.5, angle: 180 },
      { x: 2.5, y: 1.5, health: 20 },
    ];
    const killer = (seed) => new Arena(HALL, players, {}, seed).run(1, FIRE, FIRE).told('killed')[0].by;
    expect(new Set([...Array(20).keys()].map(killer))).toEqual(new Set([0, 1]));
  });
});

describe('lag', () => {
  test.each(['pistol', 'knife'])('a %s hits a player where they were seen', (weapon) => {
    const hits = (lag) => {
      const arena = duel(weapon, 1).run(5).run(7, {}, { strafe: 1 });
      return arena.run(1, { fire: true, lag }).told('hurt').length;
    };
    expect([0, 2, 7.5].map(hits)).toEqual([0, 0, 1]);
  });

  test('nobody is hit where they stood in an earlier life', () => {
    const arena = duel('pistol', 5).run(10);
    raycast.forfeit(arena.round, 1, arena.tell);
    raycast.lateEntry.enter(arena.round, 1, arena.tell);
    arena.put(1, { x: 20.5, y: 0.5, shielded: false });
    expect(arena.run(1, { fire: true, lag: 5 }).told('fired')).toMatchObject([{ struck: 'wall' }]);
  });
});

describe('rockets', () => {
  test('one is seen to fly, and goes off at the player that it meets', () => {
    const arena = duel('rocket_launcher', 10).run(1, FIRE).run(9);
    expect(arena.view.rockets).toMatchObject([{ seat: 0, x: expect.closeTo(4.83, 1), y: 1.5 }]);
    expect(arena.run(20).view).toMatchObject({ rockets: [], players: [{ health: 100 }, { health: 15 }] });
  });

  test('a player who runs at one cannot step past it', () => {
    for (let distance = 8; distance < 9; distance += 1 / 16) {
      const arena = duel('rocket_launcher', distance).run(1, FIRE).run(20, {}, { forward: 1 });
      expect(arena.player(1).health).toBe(15);
    }
  });

  test.each(['X', 'D'])('its splash hurts the shooter, and nobody behind "%s"', (cell) => {
    const arena = duel('rocket_launcher', 2, ['@X.', `.${cell}.`, '.X.']).run(5, FIRE);
    expect(arena.told('hurt')).toMatchObject([{ seat: 0, by: 0 }]);
  });

  test('dying by one’s own scores nothing', () => {
    const arena = duel('rocket_launcher', 9);
    arena.put(0, { health: 10, angle: 180 });
    expect(arena.run(5, FIRE).player(0)).toMatchObject({ status: 'dead', kills: 0, deaths: 1 });
  });
});

// Team deathmatch and capture the flag. Even seats are on team 0, and odd ones on team 1.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Outlooks } from '#common/game/outlooks.ts';
import { raycast } from './game.ts';
import { layoutOf } from './layout.ts';
import { distanceBetween } from './sight.ts';
import { Arena, armedWith } from './testing/arena.ts';
import { BotMatch, shippedMaps } from './testing/bot-match.ts';
import { alter, avatar } from './testing/bot-stage.ts';
import { FLAG, MAX_HEALTH, TICK_RATE } from './tuning.ts';

const at = (column: number, more = {}) => ({ x: column + 0.5, y: 0.5, angle: 0, ...more });
const FIRE = { fire: true };
const scores = ({ view }) => view.teams.map(({ score }) => score);
const inTeams = (rows: string[], players: object[], settings = {}, seed = 1) =>
  new Arena(rows, players, settings, seed, 2);

describe('team deathmatch', () => {
  const line = (settings = {}) => inTeams(['@.......'], [at(0), at(4), at(2)], settings);

  test('a bullet passes an ally, and hits the opponent behind', () => {
    const arena = line().run(1, FIRE);
    expect([1, 2].map((seat) => arena.player(seat).health < MAX_HEALTH)).toEqual([true, false]);
  });

  test('a rocket spares an ally, but not whoever fired it', () => {
    const arena = inTeams(['@..X....'], [at(2, armedWith('rocket_launcher')), at(7), at(1)]).run(15, FIRE);
    expect([0, 2].map((seat) => arena.player(seat).health < MAX_HEALTH)).toEqual([true, false]);
  });

  test("a kill is the team's, and with friendly fire that of an ally costs it one", () => {
    const [kind, friendly] = [line(), line({ friendlyFire: true })];
    for (const arena of [kind, friendly]) {
      for (const seat of [1, 2]) arena.put(seat, { health: 1 });
      arena.run(1, FIRE);
    }
    expect([scores(kind), kind.player(0).kills]).toEqual([[1, 0], 1]);
    expect([scores(friendly), friendly.player(0).kills]).toEqual([[-1, 0], 0]);
  });

  test('goes on while two teams have anyone in it', () => {
    const { round, tell } = inTeams(['@.......'], [at(0), at(2), at(4), at(6)]);
    const endings = [1, 3].map((seat) => {
      raycast.forfeit(round, seat, tell);
      return raycast.outcome(round)?.ending;
    });
    expect(endings).toEqual([undefined, 'survivor']);
  });

  test.each(shippedMaps())(
    'in $name, no two teams share a spawn point, and nobody starts on another',
    (map) => {
      const law = fc.property(fc.nat(), fc.integer({ min: 2, max: 4 }), (seed, teams) => {
        const { players } = new BotMatch(map, Array(2 * teams).fill(null), seed, {}, teams).round.state;
        expect(new Set(players.map(({ avatar: { x, y } }) => `${x} ${y}`)).size).toBe(players.length);
        const { spawns } = layoutOf(map);
        const given = spawns.some(({ tile }) => tile === 'spawn_0') && teams === 2;
        for (const { x, y, team } of given ? players.map(({ avatar }) => avatar) : [])
          expect(spawns).toContainEqual({ row: y - 0.5, column: x - 0.5, tile: `spawn_${team}` });
      });
      fc.assert(law, { seed: 1, numRuns: 10 });
    },
  );
});

describe('allies share sight', () => {
  /** Three cells. Seat 2 has seat 1 before it, and nobody can see seat 3. */
  function cells() {
    const arena = inTeams(['@.X...X..'], [at(0), at(5), at(3), at(8)]);
    const outlooks = new Outlooks(raycast, arena.round);
    return (seat: number, change = () => undefined) => {
      change(arena);
      outlooks.look(arena.run(1).round.state.tick, []);
      return outlooks.of(seat).state.players.map((one) => one.seat);
    };
  }

  test('of each other always, and of an opponent whom any of them sees', () => {
    const sent = cells();
    expect([sent(0), sent(3)]).toEqual([
      [0, 1, 2],
      [1, 2, 3],
    ]);
  });

  test('with one who is out, who sees nothing for them', () => {
    const sent = cells();
    expect(sent(2, (arena) => arena.put(2, { status: 'out' }))).toEqual([0, 2]);
    expect(sent(0)).toEqual([0, 2]);
  });
});

describe('capture the flag', () => {
  /** The flags stand at 1 and at 18. */
  const field = (settings = {}) =>
    inTeams([`pP${'.'.repeat(16)}Qq`], [at(4), at(14), at(6), at(12)], { mode: 'flag', ...settings });
  const go = (arena: Arena, seat: number, column: number) => [arena.put(seat, at(column)), arena.run(1)];
  const statuses = ({ view }) => view.flags.map(({ status }) => status);
  const news = (arena: Arena) => arena.told('flag').map(({ what, team, by }) => `${what} ${team} ${by}`);
  const capture = (arena: Arena, seat: number) => {
    for (const column of seat % 2 === 0 ? [18, 1] : [1, 18]) go(arena, seat, column);
  };

  function dropped() {
    const arena = field();
    go(arena, 0, 18);
    arena.put(0, at(9, { health: 1 }));
    arena.put(3, { angle: 180 });
    return arena.run(1, {}, {}, {}, FIRE);
  }

  test('a flag is taken by touch, and captured at the own flag, until the limit', () => {
    const arena = field({ captures: 2 });
    go(arena, 0, 18);
    expect(arena.view.flags[1]).toMatchObject({ status: 'carried', carrier: 0, x: null });
    go(arena, 0, 1);
    expect([news(arena), scores(arena)]).toEqual([
      ['taken 1 0', 'captured 1 0'],
      [1, 0],
    ]);
    expect(raycast.outcome(arena.round)).toBeNull();
    capture(arena, 0);
    expect(raycast.outcome(arena.round)).toMatchObject({
      ending: 'captures',
      ranking: { 0: { captures: 2 } },
    });
  });

  test('nobody captures while their own flag is away', () => {
    const arena = field();
    go(arena, 1, 1);
    go(arena, 1, 9);
    capture(arena, 0);
    expect([statuses(arena), scores(arena)]).toEqual([
      ['carried', 'carried'],
      [0, 0],
    ]);
  });

  test('a carrier who falls drops it, and then an ally carries on, an owner returns it, or time does', () => {
    const [carried, returned, left] = [dropped(), dropped(), dropped()];
    expect(left.view.flags[1]).toMatchObject({ status: 'dropped', x: 9.5 });
    go(carried, 2, 9);
    go(returned, 1, 9);
    expect(statuses(left.run(FLAG.returnTicks - 1))).toEqual(['home', 'dropped']);
    expect([carried, returned, left.run(1)].map((arena) => news(arena).at(-1))).toEqual([
      'taken 1 2',
      'returned 1 1',
      'returned 1 null',
    ]);
    const { ranking } = raycast.outcome(returned.round, true);
    expect(
      ranking
        .filter(({ defences }) => defences === 1)
        .map(({ seat }) => seat)
        .sort(),
    ).toEqual([1, 3]);
  });

  test('a carrier who leaves drops it', () => {
    const arena = field();
    go(arena, 0, 18);
    raycast.forfeit(arena.round, 0, arena.tell);
    expect(statuses(arena)).toEqual(['home', 'dropped']);
  });

  test('a level round goes to overtime, which the next capture ends, or else as long again', () => {
    const [won, drawn, ahead] = [0, 1, 2].map(() => field({ timeLimit: 0.1 }));
    capture(ahead, 0);
    for (const arena of [won, drawn, ahead]) arena.run(6 * TICK_RATE - arena.round.state.tick);
    expect([won.view.overtime, raycast.outcome(won.round)]).toEqual([true, null]);
    capture(won, 1);
    drawn.run(6 * TICK_RATE);
    expect([won, drawn, ahead].map(({ round }) => raycast.outcome(round).ending)).toEqual([
      'overtime',
      'time',
      'time',
    ]);
  });

  test('whatever is done, a flag is in one place, and the score is the captures', () => {
    const move = fc.tuple(fc.nat(3), fc.constantFrom(1, 9, 18), fc.boolean());
    const law = fc.property(fc.array(move, { minLength: 40 }), (moves) => {
      const arena = field({ captures: 20, friendlyFire: true });
      for (const [seat, column, fire] of moves) {
        if (arena.player(seat).status === 'alive')
          arena.put(seat, at(column, { health: 1, shielded: false }));
        arena.run(12, ...Array(4).fill({ fire }));
        for (const { team, status, carrier, x } of arena.view.flags) {
          expect([carrier !== null, x === null]).toEqual(Array(2).fill(status === 'carried'));
          if (carrier !== null)
            expect(arena.player(carrier)).toMatchObject({ team: 1 - team, status: 'alive' });
        }
      }
      const captured = arena.told('flag').filter(({ what }) => what === 'captured');
      expect(scores(arena)).toEqual(
        [0, 1].map((team) => captured.filter(({ by }) => by % 2 === team).length),
      );
    });
    fc.assert(law, { seed: 1, numRuns: 30 });
  });
});

describe('a bot', () => {
  const [bastions] = shippedMaps().filter(({ name }) => name === 'The Bastions');
  const [home, abroad] = layoutOf(bastions).stands.map(({ row, column }) => ({
    x: column + 0.5,
    y: row + 0.5,
  }));
  /** Only team 0 is played, by three of them. */
  const unopposed = (seed = 1) => new BotMatch(bastions, [2, null, 2, null, 2], seed, { mode: 'flag' }, 2);

  test('attacks and escorts while another guards, and so its team captures', () => {
    const match = unopposed();
    const purposes = [new Set(), new Set(), new Set()];
    match.play(120, () => {
      for (const [at, seat] of [0, 2, 4].entries()) purposes[at].add(match.minds[seat].errand?.purpose);
      expect(distanceBetween(avatar(match, 2), abroad)).toBeGreaterThan(8);
      return match.round.state.teams[0].score === 2;
    });
    expect(match.round.state.teams[0].score).toBe(2);
    expect([...purposes[0], ...purposes[2]]).toEqual(expect.arrayContaining(['seize', 'carry', 'escort']));
    expect(purposes[1]).toContain('guard');
  });

  test('wins its own flag back', () => {
    const match = unopposed();
    alter(match, 1, { ...home, shielded: false });
    match.step();
    match.play(30, () => match.events.some(({ what }) => what === 'returned'));
    expect(match.events.filter(({ team }) => team === 0).map(({ what }) => what)).toEqual([
      'taken',
      'dropped',
      'returned',
    ]);
  });

  test.each([1, 2, 3])('goes where an ally has marked (seed %i)', (seed) => {
    const [keep] = shippedMaps().filter(({ name }) => name === 'The Keep');
    const match = new BotMatch(keep, [2, null, null], seed, {}, 2);
    const { x, y } = avatar(match, 2);
    raycast.forfeit(match.round, 1, () => undefined);
    match.mark = { seat: 2, x, y, tick: 0 };
    const near = (): boolean => distanceBetween(avatar(match, 0), { x, y }) < 4;
    match.play(15, near);
    match.play(10);
    expect(near()).toBe(true);
  });

  test.each(shippedMaps().filter((map) => layoutOf(map).stands.length > 0))(
    'is never stuck in $name',
    (map) => {
      const match = new BotMatch(map, [1, 1, 2, 2, 3, 3], 1, { mode: 'flag', timeLimit: 1.5 }, 2);
      match.finish();
      expect(match.stuck).toEqual([]);
    },
  );
});

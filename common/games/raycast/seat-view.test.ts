import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Outlooks } from '#common/game/outlooks.ts';
import { between, chance, createRandom } from '#common/game/random.ts';
import { StreamEncoder } from '#common/sync/stream.ts';
import { raycast } from './game.ts';
import { layoutOf, OPEN } from './layout.ts';
import { sight } from './seat-view.ts';
import { canSee } from './sight.ts';
import { Arena, armedWith, drawn } from './testing/arena.ts';
import { BotMatch, EIGHT, shippedMaps } from './testing/bot-match.ts';
import { sightFigures } from './testing/sight-figures.ts';
import { Vantage } from './vantage.ts';

const at = (column: number, row = 0) => ({ x: column + 0.5, y: row + 0.5, shielded: false });

/** An arena, and what seat 0 is sent as it is played. */
function watched(rows: string[], players: object[], settings = {}) {
  const arena = new Arena(rows, players, settings);
  const outlooks = new Outlooks(raycast, arena.round);
  const told = [];
  const frames = [];
  const snapshot = () => ({ table: settings, round: 1, acks: [], ...outlooks.of(0) });
  const encoder = new StreamEncoder(raycast.fields, 1, snapshot());
  function run(ticks: number, ...held: object[]) {
    for (let tick = 0; tick < ticks; tick++) {
      outlooks.look(arena.run(1, ...held).round.state.tick, arena.events.splice(0));
      told.push(...outlooks.of(0).events);
      frames.push(encoder.encode(snapshot()));
    }
    return outlooks.of(0).state;
  }
  return { arena, run, told, frames, encoder };
}

const placeOf = ({ x, y }) => ({ x, y });
const seats = ({ players }) => players.map(({ seat }) => seat);

describe('a seat', () => {
  test('is sent those in sight, and everyone with `all`, and always every score', () => {
    const players = [at(0), at(3), at(5)];
    const state = watched(['@...X..'], players).run(1);
    expect(seats(state)).toEqual([0, 1]);
    expect(state.scores.map(({ seat }) => seat)).toEqual([0, 1, 2]);
    expect(seats(watched(['@...X..'], players, { sight: 'all' }).run(1))).toEqual([0, 1, 2]);
  });

  test('is sent whoever is behind a door a tick before any of it is shown open', () => {
    const { run } = watched(['XXXXXXX', '@..D...', 'XXXXXXX'], [{ ...at(2, 1), angle: 0 }, at(4, 1)]);
    expect(seats(run(5))).toEqual([0]);
    const first = run(1, { use: true });
    expect([seats(first), first.doors[0].open]).toEqual([[0, 1], 0]);
    expect(run(1).doors[0].open).toBeGreaterThan(0);
    expect(seats(run(200))).toEqual([0]);
  });

  test('hears a hidden shot and footfalls by direction and rough distance, and no place', () => {
    const { run, told } = watched(['@..X......'], [at(0), { ...at(6), angle: 0 }]);
    run(25, {}, { fire: true, forward: 0.7 });
    expect(told).toContainEqual({ type: 'heard', sound: 'pistol', direction: 'east', distance: 'middling' });
    expect(told).toContainEqual({ type: 'heard', sound: 'step', direction: 'east', distance: 'middling' });
    expect(told.filter(({ type }) => type !== 'heard')).toEqual([]);
  });

  test('learns of a taken item, a body and a drop only by seeing the place, and then remembers', () => {
    const { arena, run, told } = watched(
      ['@..X..1.'],
      [at(0), { ...at(4), angle: 0 }, { ...at(6), health: 1 }],
    );
    const hidden = run(2, {}, { fire: true });
    expect(told).toContainEqual({ type: 'killed', seat: 2, by: 1, weapon: 'pistol' });
    expect([hidden.items.map(({ kind }) => kind), hidden.bodies]).toEqual([['cross'], []]);
    arena.put(0, at(4));
    const seen = run(1);
    expect([seen.items, seen.bodies]).toEqual([arena.view.items, arena.view.bodies]);
    arena.put(0, at(0));
    expect(run(1)).toMatchObject({ items: seen.items, bodies: seen.bodies });
  });

  test('sees down a corridor that is longer than the beams reach, and not round its end', () => {
    const rows = [`@${'.'.repeat(90)}`, `${'X'.repeat(90)}.`, '.'.repeat(91)];
    expect(seats(watched(rows, [at(0), at(80), at(70, 2)]).run(1))).toEqual([0, 1]);
  });
});

test('spectators are shown nobody at once, unless the table has no delay', () => {
  const shown = (delay: number) => {
    const { round } = new Arena(['@...'], [at(0), at(2)], { delay });
    return seats(sight.spectator(new Outlooks(raycast, round).whole).state);
  };
  expect([shown(3), shown(0)]).toEqual([[], [0, 1]]);
});

test('whatever a line reaches from a place is in its vantage, on any map', () => {
  const cell = fc.constantFrom(...'......XXD');
  const grid = fc.array(fc.array(cell, { minLength: 14, maxLength: 14 }), { minLength: 14, maxLength: 14 });
  fc.assert(
    fc.property(grid, fc.nat(), (cells, seed) => {
      const random = createRandom(seed);
      const layout = layoutOf(drawn(...cells.map((row) => row.join(''))));
      const ground = { layout, doors: layout.doors.map(() => ({ open: chance(random, 0.5) ? 1 : 0 })) };
      const places = Array.from({ length: 60 }, () => ({
        x: between(random, 0, 14),
        y: between(random, 0, 14),
      })).filter(({ x, y }) => layout.cells[Math.floor(y) * 14 + Math.floor(x)] === OPEN);
      const missed = places
        .slice(0, 8)
        .flatMap((eye) =>
          places.filter(
            (place) => canSee(ground, eye, place) && !Vantage.at(ground, eye).shows(ground, place),
          ),
        );
      expect(missed).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe("a seat's bytes are the same", () => {
  test('whatever is done in a wing that it can neither see nor hear', () => {
    const wall = 'X'.repeat(46);
    const rows = [`@..a.D.m.${wall}.a.D.r.`, `..X..X...${wall}k..L..+`, `.....X.g.${wall}...X.a.`];
    function bytes(own: number, hidden: number) {
      const players = [
        at(0),
        { ...at(2, 2), ...armedWith('rocket_launcher') },
        { ...at(55), ...armedWith('rocket_launcher') },
      ];
      const { arena, run, frames, encoder } = watched(rows, players);
      const randoms = [own, own + 1, hidden].map(createRandom);
      for (let turn = 0; turn < 40; turn++) {
        const held = randoms.map((random) => ({
          forward: 1,
          angle: between(random, 0, 360),
          use: true,
          fire: chance(random, 0.4),
        }));
        // A death would be everyone's news.
        for (let tick = 0; tick < 6; tick++) {
          for (const seat of players.keys()) arena.put(seat, { health: 1000 });
          run(1, ...held);
        }
      }
      return { seen: [frames, encoder.keyframe()], whole: arena.view };
    }
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (own, hidden) => {
        const [one, other] = [bytes(own, hidden), bytes(own, hidden + 1)];
        expect(one.whole).not.toEqual(other.whole);
        expect(one.seen).toEqual(other.seen);
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  test.each(shippedMaps())('in $name, however those out of its sight are moved and changed', (map) => {
    const match = new BotMatch(map, EIGHT, 1, { lives: 'unlimited' });
    const [random, layout] = [createRandom(2), layoutOf(map)];
    const sides = [0, 1].map(() => ({
      memory: undefined,
      encoder: new StreamEncoder(raycast.fields, 1, {}),
    }));
    let changed = 0;
    for (let tick = 0; tick < 300; tick++) {
      match.play(1 / 60);
      const whole = { ...match.outlooks.whole, events: [] };
      const { players, items, rockets, doors } = whole.state;
      const ground = { layout, doors };
      const hidden = (place) => !Vantage.at(ground, players[0]).shows(ground, place);
      const nooks = layout.items.filter(hidden);
      const nook = () => nooks[Math.floor(between(random, 0, nooks.length))];
      const altered = {
        ...whole.state,
        players: players.map((one) =>
          hidden(one) && ++changed ? { ...one, ...placeOf(nook()), health: tick } : one,
        ),
        items: items.filter((item) => !hidden(item) || chance(random, 0.5)),
        rockets: [...rockets.filter((one) => !hidden(one)), { ...nook(), seat: 1, angle: 0 }],
      };
      const [one, other] = [whole.state, altered].map((state, side) => {
        const seen = sight.seat({ ...whole, state }, 0, sides[side].memory);
        sides[side].memory = seen.memory;
        return sides[side].encoder.encode({ ...seen, table: whole.settings, map, round: 1, tick, acks: [] });
      });
      expect(one).toEqual(other);
    }
    expect(changed).toBeGreaterThan(300);
  });
});

const SECONDS = process.env.LONG_TESTS ? 600 : 20;

test.each(shippedMaps())(
  'in $name, at 150 ms, opponents are there before they come into view',
  (map) => {
    const { appearances, late, sent, opponents } = sightFigures(map, 1, SECONDS, 150);
    if (process.env.LONG_TESTS)
      console.log(
        `${map.name}: ${late} late of ${appearances}, ${((100 * sent) / opponents).toFixed(1)}% sent`,
      );
    expect(appearances).toBeGreaterThan(SECONDS);
    expect(late / appearances).toBeLessThanOrEqual(0.001);
    if (/keep/i.test(map.name)) expect(sent / opponents).toBeLessThanOrEqual(0.35);
  },
  120_000,
);

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Outlooks } from '#common/game/outlooks.ts';
import { between, createRandom } from '#common/game/random.ts';
import { StreamEncoder } from '#common/sync/stream.ts';
import { sight } from './fog.ts';
import { conquista } from './game.ts';
import { symmetric } from './symmetric.ts';
import { play, startRound } from './testing/play.ts';

/** Cities along a road, of which those at its ends belong to seats 0 and 1. */
function road(...xs: number[]) {
  const cities = xs.map((x, id) => ({
    x,
    y: 100,
    level: 1,
    population: 12,
    start: id === 0 || id === xs.length - 1,
  }));
  const round = startRound({ name: 'Road', width: 4000, height: 200, cities }, [0, 1], 1, 15, true);
  round.state.cities[0].owner = 0;
  round.state.cities.at(-1).owner = 1;
  const outlooks = new Outlooks(conquista, round);
  const told = [];
  function run(ticks: number, ...orders: [seat: number, from: number, to: number, mode?: number][]) {
    for (let tick = 0; tick < ticks; tick++) {
      const events = [];
      for (const [seat, from, to, mode = 3] of orders.splice(0))
        conquista.commands.apply(round, seat, { type: 'send', from, to, mode }, (event) =>
          events.push(event),
        );
      conquista.step(round, [], (event) => events.push(event));
      outlooks.look(round.state.tick, events);
      told.push(...outlooks.of(0).events);
    }
    return outlooks.of(0).state;
  }
  return { round, outlooks, run, told };
}

test('a seat sees round its cities, and nothing of what is done beyond', () => {
  const { run, told } = road(100, 300, 1000, 1200);
  const { cities, moves } = run(100, [1, 3, 2]);
  expect(cities.map(({ hidden }) => hidden)).toEqual([false, false, true, true]);
  expect(cities[3]).toMatchObject({ owner: null, level: 1, population: null, seenAt: null });
  expect([moves, told]).toEqual([[], []]);
});

test('a column sees as it marches, and a city stays as it was last seen', () => {
  const { round, run } = road(100, 600, 900);
  expect(run(150, [0, 0, 2, 1]).cities[1]).toMatchObject({ hidden: false, population: 12 });
  run(150);
  Object.assign(round.state.cities[1], { owner: 1, level: 3 });
  const { cities } = run(1);
  expect(cities[1]).toMatchObject({ hidden: true, owner: null, level: 1, population: null });
  expect(cities[2]).toMatchObject({ hidden: true, owner: 1, seenAt: expect.any(Number) });
});

test('an attack is seen as it comes near, and its loser learns who took the city', () => {
  const { round, run, told } = road(100, 900);
  round.state.cities[1].parts *= 10;
  expect(run(100, [1, 1, 0]).moves).toEqual([]);
  expect(run(100).moves).toMatchObject([{ owner: 1, to: 0, troops: 120 }]);
  expect(run(100).cities[0]).toMatchObject({ owner: 1, hidden: true });
  expect(told.map(({ type }) => type)).toEqual(['captured', 'eliminated']);
});

test("a seat's bytes are the same, whatever is done out of its sight", () => {
  function bytes(seed: number) {
    const { outlooks, run } = road(100, 300, 2000, 2200, 2400, 2600);
    const random = createRandom(seed);
    const snapshot = () => ({ table: 0, round: 1, acks: [], ...outlooks.of(0) });
    const encoder = new StreamEncoder(conquista.fields, 1, snapshot());
    const far = (): number => Math.floor(between(random, 2, 6));
    const frames = Array.from({ length: 60 }, (_, turn) => {
      run(20, [1, far(), far(), 2], [1, 5, far(), 1], [0, 0, 1 - (turn % 2), 1]);
      return encoder.encode(snapshot());
    });
    return { seen: [frames, encoder.keyframe()], whole: outlooks.whole.state };
  }
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const [one, other] = [bytes(seed), bytes(seed + 1)];
      expect(one.whole).not.toEqual(other.whole);
      expect(one.seen).toEqual(other.seen);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('bots scout and finish a round, of which spectators see nothing that any player does not', () => {
  let outlooks: Outlooks | undefined;
  let [scouts, shown] = [0, 0];
  const { ending, winner } = play(
    symmetric.generate(3, 2),
    [3, 1],
    3,
    (round, events) => {
      outlooks ??= new Outlooks(conquista, round);
      const before = outlooks.of(0).state.cities;
      scouts += events.filter(
        ({ type, seat, to, troops }) => type === 'sent' && seat === 0 && troops <= 5 && before[to].hidden,
      ).length;
      outlooks.look(round.state.tick, events);
      if (round.state.tick % 30 !== 0) return;
      const open = sight.spectator(outlooks.whole).state;
      for (const seat of [0, 1].filter((one) => !open.out.includes(one))) {
        const { cities, moves } = outlooks.of(seat).state;
        for (const city of open.cities) if (!city.hidden && ++shown) expect(cities[city.id]).toEqual(city);
        expect(moves).toEqual(expect.arrayContaining(open.moves));
      }
    },
    true,
  );
  expect([ending, winner]).toEqual(['conquest', 0]);
  expect(scouts).toBeGreaterThan(0);
  expect(shown).toBeGreaterThan(0);
});

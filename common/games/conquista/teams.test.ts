// Alliances. Even seats are on team 0, and odd ones on team 1.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Outlooks } from '#common/game/outlooks.ts';
import { awards } from './awards.ts';
import { conquista } from './game.ts';
import { distance } from './geometry.ts';
import { symmetric } from './symmetric.ts';
import { Board } from './testing/board.ts';
import { startRound } from './testing/play.ts';

const allied = (...cities) => new Board(cities, undefined, 2);
const owners = ({ view }) => view.cities.map(({ owner }) => owner);

test("troops sent to an ally's city join it, and count as aid", () => {
  const board = allied({ owner: 0, population: 30 }, { owner: 2, population: 5 }, { owner: 1 });
  board.send(0, 0, 1).run(31);
  expect(board.city(1)).toMatchObject({ owner: 2, population: expect.toSatisfy((troops) => troops >= 35) });
  expect(conquista.outcome(board.round, true).ranking.find(({ seat }) => seat === 0).aid).toBe(30);
});

test('allies attack as one, and the city goes to whoever brought more', () => {
  const cities = [
    { owner: 0, population: 12 },
    { population: 25 },
    { owner: 2, population: 18 },
    { owner: 1 },
  ];
  const [together, apart] = [allied(...cities), new Board(cities)];
  for (const board of [together, apart]) board.send(0, 0, 1).send(2, 2, 1).run(31);
  expect([together.city(1), apart.city(1)]).toMatchObject([{ owner: 2, population: 5 }, { owner: null }]);
});

test("a leaver's cities and columns pass to their weakest ally, and the team wins together", () => {
  const board = allied({ owner: 0 }, { owner: 2, population: 40 }, { owner: 4 }, { owner: 1 });
  board.send(0, 0, 3, 2).forfeit(0);
  expect([owners(board), board.view.moves[0].owner]).toEqual([[4, 2, 4, 1], 4]);
  expect(conquista.outcome(board.round)).toBeNull();
  expect(conquista.outcome(board.forfeit(1).round).ending).toBe('conquest');
});

test('in fog, a seat sees what its allies see and no more, even once it is out', () => {
  const board = allied({ owner: 0 }, { x: 1500, owner: 2 }, { x: 1600 }, { x: 3000, owner: 1 });
  const round = { ...board.round, settings: { timeLimit: 15, fog: true } };
  const outlooks = new Outlooks(conquista, round);
  const hidden = (seat: number) => {
    outlooks.look(board.run(1).round.state.tick, []);
    return outlooks
      .of(seat)
      .state.cities.map((city) => Number(city.hidden))
      .join('');
  };
  expect([hidden(0), hidden(1)]).toEqual(['0001', '1110']);
  round.state.cities[0].owner = 1;
  hidden(0);
  expect([hidden(0), board.view.out]).toEqual(['1001', [0]]);
});

test('each starts beside an ally, and as far from the other team as the other team is', () => {
  const law = fc.property(fc.nat(), fc.constantFrom(4, 6, 8), (seed, players) => {
    const seats = [...Array(players).keys()];
    const { cities } = startRound(symmetric.generate(seed, players), seats, seed, 15, false, 2).state;
    const home = (seat: number) => cities.find(({ owner }) => owner === seat);
    const nearest = (seat: number, ally: boolean) =>
      Math.min(
        ...seats
          .filter((other) => other !== seat && (other % 2 === seat % 2) === ally)
          .map((other) => distance(home(seat), home(other))),
      );
    for (const seat of seats) expect(nearest(seat, true)).toBeLessThanOrEqual(1.05 * nearest(seat, false));
    const exposure = (team: number) =>
      seats.reduce((sum, seat) => sum + (seat % 2 === team ? nearest(seat, false) : 0), 0);
    expect(exposure(0) / exposure(1)).toBeCloseTo(1, 1);
  });
  fc.assert(law, { seed: 1, numRuns: 15 });
});

describe.each([1, 2, 3])('a bot of level %i', (level) => {
  /** Where seat 0 sends troops in some seconds, in which nothing moves. */
  function targets({ round }: Board, mark = undefined) {
    const mind = conquista.bots.create(level, 1);
    const outlooks = new Outlooks(conquista, round);
    for (const end = round.state.tick + 300; round.state.tick < end; round.state.tick++) {
      outlooks.look(round.state.tick, []);
      const { commands = [] } = conquista.bots.think(mind, outlooks.of(0), 0, mark);
      if (commands.some(({ to }) => to !== undefined)) return commands.map(({ to }) => to);
    }
    return [];
  }
  const strong = { owner: 0, population: 45, level: 3 };

  test('answers a mark', () => {
    const board = () =>
      allied(strong, { population: 20 }, { x: 300, owner: 2 }, { x: 2500, owner: 1, population: 50 });
    expect(targets(board())).not.toContain(2);
    expect(targets(board(), { seat: 2, x: 310, y: 10, tick: 0 })).toEqual([2]);
  });

  // The easiest defends nothing, of its own either.
  test.skipIf(level === 1)('reinforces an ally whose city would fall', () => {
    const board = allied(strong, { owner: 2 }, { x: 1500, owner: 1, population: 80, level: 3 });
    expect(targets(board.send(1, 2, 1, 2))).toEqual([1]);
  });
});

test("a comeback is measured by the winners' whole team", () => {
  const line = (seat: number, place: number, history: number[]) => ({ seat, team: seat % 2, place, history });
  const ranking = [line(0, 1, [10, 5, 90]), line(2, 1, [10, 35, 40]), line(1, 2, [10, 100, 0])];
  expect(ranking.map((one) => awards.comeback(one, ranking))).toEqual([60, 0, 0]);
});

import { expect, test } from 'vitest';
import { CHART_POINTS, chart, createHistory, record } from './history.ts';
import { outcome } from './outcome.ts';
import { settingsSchema } from './settings.ts';
import { Board } from './testing/board.ts';

function places(board: Board): number[][] | undefined {
  return outcome(board.round)?.ranking.map(({ seat, place }) => [seat, place]);
}

test('a player is out only when the last troops on the road are gone too', () => {
  const board = new Board([{ owner: 2, population: 3 }, { owner: 5, population: 20 }, { x: 300 }]);
  board.send(2, 0, 2).send(5, 1, 0).run(89);
  expect(outcome(board.round)).toBeNull();
  expect(board.run(1).events.at(-1)).toEqual({ type: 'eliminated', seat: 2 });
  expect(outcome(board.round)).toMatchObject({
    winner: 5,
    ending: 'conquest',
    ranking: [
      { seat: 5, place: 1, cities: 2, captures: 1, population: 23 },
      { seat: 2, place: 2, cities: 0, captures: 0, population: 0 },
    ],
  });
});

test('a forfeit turns cities neutral and disbands columns, once', () => {
  const board = new Board([{ owner: 0, level: 2 }, { owner: 1 }, { owner: 2 }]);
  board.send(0, 0, 1, 2).forfeit(0).forfeit(0).run(60);
  expect(board.city(0)).toMatchObject({ owner: null, level: 2, population: 5 });
  expect(board.events.slice(1)).toEqual([{ type: 'eliminated', seat: 0 }]);
  expect(outcome(board.round)).toBeNull();
});

test('those who lasted longer rank higher, and those who went out together share a place', () => {
  const board = new Board([0, 1, 2, 3].map((owner) => ({ owner })));
  board.forfeit(1).forfeit(3).run(1).forfeit(0);
  expect(places(board)).toEqual([
    [2, 1],
    [0, 2],
    [1, 3],
    [3, 3],
  ]);
});

test('nobody wins when the last two go out together', () => {
  const board = new Board([{ owner: 0 }, { owner: 1 }]).forfeit(0).forfeit(1);
  expect(outcome(board.round)?.winner).toBeNull();
});

test('at the time limit the largest population wins, counting the road', () => {
  const board = new Board([{ owner: 0, population: 30 }, { owner: 1, population: 40 }, { x: 900 }], 0.1);
  expect(outcome(board.send(1, 1, 2).run(179).round)).toBeNull();
  expect(outcome(board.run(1).round)).toMatchObject({ winner: 1, ending: 'time' });
  expect(settingsSchema.parse({})).toEqual({ timeLimit: 15, fog: false });
});

test('a tie at the time limit has no winner', () => {
  const board = new Board([{ owner: 0, population: 0 }, { owner: 1 }, { owner: 2 }], 0.1).run(180);
  expect(outcome(board.round)?.winner).toBeNull();
  expect(places(board)).toEqual([
    [1, 1],
    [2, 1],
    [0, 3],
  ]);
});

test.each([0, 7, 3001, 216_000])('the chart of %i ticks is even, and its record small', (ticks) => {
  const history = createHistory([0]);
  for (let tick = 1; tick <= ticks; tick++) record(history, tick, () => [tick * 99]);
  expect(history.samples.length).toBeLessThanOrEqual(200);
  expect(chart(history, 0, ticks, ticks * 99)).toEqual(
    Array.from({ length: CHART_POINTS }, (_, n) => n * ticks),
  );
});

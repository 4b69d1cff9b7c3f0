import { describe, expect, it } from 'vitest';
import { correct, enter, replay } from './corrections.ts';
import { pair } from './pairing.ts';
import { advance, begin, changeTable, close } from './progress.ts';
import type { Cup } from './record.ts';
import { pointsFor, standingsOf } from './standings.ts';
import { NOBODY_AWAY, playOut, playRound, sampleCup } from './testing/sample-cup.ts';
import { leagueView } from './view.ts';

const tablesOf = (cup: Cup, round = -1) => cup.rounds.at(round).tables.map(({ entrants }) => entrants);
const placesOf = (cup: Cup) => standingsOf(cup).map(({ place }) => place);
const orderOf = (cup: Cup) => standingsOf(cup).map(({ entrant }) => entrant);

describe('points', () => {
  it.each([
    [
      [1, 2],
      [100, 0],
    ],
    [
      [1, 2, 3, 4],
      [100, 67, 33, 0],
    ],
    [
      [1, 1, 3],
      [75, 75, 0],
    ],
    [
      [1, null, null],
      [100, 0, 0],
    ],
    [[1], [50]],
  ])('gives the places %j the points %j', (places, points) => {
    expect(pointsFor({ places })).toEqual(points);
  });

  it('leaves a different person with a bot each round', () => {
    const cup = playOut(sampleCup('points', 5, [2, 2, 2, 2, 2]));
    const alone = cup.rounds.flatMap((_, round) =>
      tablesOf(cup, round)
        .filter(({ length }) => length === 1)
        .flat(),
    );
    expect(alone.sort()).toEqual([0, 1, 2, 3, 4]);
  });
});

describe('a knockout', () => {
  it('gives the byes to the best seeds, keeps them apart, and plays for third', () => {
    const cup = playOut(sampleCup('knockout', 6, [2]));
    expect(cup.rounds[0].byes).toEqual([0, 1]);
    expect(cup.rounds.map((_, round) => tablesOf(cup, round))).toEqual([
      [
        [2, 5],
        [3, 4],
      ],
      [
        [0, 3],
        [1, 2],
      ],
      [
        [0, 1],
        [2, 3],
      ],
    ]);
    expect(placesOf(cup)).toEqual([1, 2, 3, 4, 5, 5]);
  });

  it('lets a winner take over the seed of the loser', () => {
    const cup = playRound(sampleCup('knockout', 8, [2]), ({ entrants }) =>
      entrants[0] === 0 ? [2, 1] : [1, 2],
    );
    expect(tablesOf(cup)).toEqual([
      [7, 3],
      [1, 2],
    ]);
  });

  it('sends the better seed through after a draw, and when nobody came', () => {
    for (const place of [1, null])
      expect(orderOf(playOut(sampleCup('knockout', 4, [2]), () => [place, place]))).toEqual([0, 1, 2, 3]);
  });

  it('sends half of each larger table through, to different tables', () => {
    const cup = playRound(sampleCup('knockout', 16, [4]));
    expect(tablesOf(cup, 0)[0]).toEqual([0, 7, 8, 15]);
    for (const table of tablesOf(cup))
      for (const earlier of tablesOf(cup, 0))
        expect(table.filter((one) => earlier.includes(one))).toHaveLength(1);
  });

  it('gives every place when those who are out play on', () => {
    expect(placesOf(playOut(sampleCup('knockout', 8, [2], { playOn: true })))).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8,
    ]);
  });

  it('seats a latecomer against the last bye of the first round', () => {
    const cup = enter(begin(sampleCup('knockout', 6, [2])), 'late', 0);
    expect([cup.rounds[0].byes, tablesOf(cup).at(-1)]).toEqual([[0], [1, 6]]);
  });

  it('draws anew after a correction, until the next round has begun', () => {
    const cup = playRound(sampleCup('knockout', 4, [2]));
    const first = { round: 0, table: 0 };
    expect(tablesOf(advance(correct(cup, first, [2, 1], 0), NOBODY_AWAY, 0))[0]).toEqual([3, 1]);
    expect(() => correct(begin(cup), first, [2, 1], 0)).toThrow('A later round has begun');
    expect(() => replay(begin(cup), first, 0)).toThrow('A later round has begun');
  });
});

describe('a Swiss cup', () => {
  it('pairs winners with winners, and breaks a tie by the opponents’ points', () => {
    const cup = playOut(sampleCup('swiss', 8, [2, 2, 2]));
    expect(tablesOf(cup, 1)).toEqual([
      [0, 2],
      [4, 6],
      [1, 3],
      [5, 7],
    ]);
    const [, second, third] = standingsOf(cup);
    expect(second.points).toBe(third.points);
    expect(second.tieBreaks[0]).toBeGreaterThan(third.tieBreaks[0]);
  });
});

it('drops a round that is ended before any table has been decided, and otherwise draws its open tables', () => {
  const begun = begin(playRound(sampleCup('points', 4, [2, 2, 2])));
  expect(close(begun).rounds).toHaveLength(1);
  const partly = changeTable(begun, { round: 1, table: 0 }, { result: { places: [1, 2] } });
  const ended = advance(close(partly), NOBODY_AWAY, 9);
  expect([ended.endedAt, ended.rounds.length, ended.rounds[1].tables[1].result.places]).toEqual([
    9,
    2,
    [1, 1],
  ]);
});

it('adds cups up by person, whatever their teams and sizes', () => {
  const cups = [
    playOut(sampleCup('knockout', 3, [2])),
    playOut(sampleCup('knockout', 2, [2], { teamSize: 2 })),
  ];
  const { standings } = leagueView('Term', cups, (person) => ({ person, name: person }));
  expect(standings.map(({ place, name, points, cups }) => [place, name, points, cups])).toEqual([
    [1, 'p0', 200, [100, 100]],
    [2, 'p1', 150, [50, 100]],
    [3, 'p2', 0, [0, 0]],
    [3, 'p3', 0, [null, 0]],
  ]);
});

it('gives no Swiss bye to a latecomer who has not played', () => {
  const earlier = [{ tables: [{ entrants: [0, 1] }, { entrants: [2, 3] }], byes: [] }];
  expect(pair([0, 2, 1, 3, 4], 2, earlier, true).byes).toEqual([3]);
});

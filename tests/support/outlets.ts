// Holds every outlet of a store's rounds to their results: the history, the replays, the CSV and the ratings.

import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { resultsCsv } from '#room/http/results-csv.ts';
import type { Store } from '#room/store/store.ts';
import { replayOf } from '#room/store/testing/replay-of.ts';

/** Gives the rounds, newest first. No name or title among them may have a comma. */
export async function checkOutlets(store: Store, game: string) {
  const rounds = await store.rounds.list({ limit: 200, game });
  const rows = (await text(await resultsCsv(store.rounds, game))).split('\r\n').map((row) => row.split(','));
  for (const { id, result, players } of rounds) {
    const { ranking, winner, winners, rated, unrated } = result;
    expect([winner, rated], 'the fields of a result').toEqual([winners[0] ?? null, unrated === undefined]);
    expect(players.map(({ name }) => name).sort(), 'the history').toEqual(
      ranking.map(({ name }) => name).sort(),
    );
    const replay = await replayOf(store, id);
    expect([replay.header.result, replay.at(replay.ticks).table.result], 'the replay').toEqual([
      result,
      result,
    ]);
    expect(
      rows.filter((row) => row[1] === id).map((row) => [...row.slice(8, 13), ...row.slice(14)].join()),
      'the CSV',
    ).toEqual(
      ranking.map(({ seat, name, person, bot, place, team, left = false }, index) =>
        [seat, name, bot, place, index < winners.length, left, rated, person, team].join(),
      ),
    );
  }

  const leaders = await store.ratings.leaders(game, 200, 0);
  const rated = rounds.map(({ result }) => result).filter((result) => result.rated);
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
  expect(total(leaders.map(({ wins }) => wins)), 'wins in the standings').toBe(
    rated.flatMap(({ winners }) => winners).length,
  );
  expect(
    total(leaders.filter(({ bot }) => !bot).map(({ matches }) => matches)),
    'rounds in the standings',
  ).toBe(rated.flatMap(({ ranking }) => ranking).filter(({ bot }) => !bot).length);
  return rounds;
}

// Cups for tests, and a way to play their rounds.

import { advance, begin, changeTable, renumbered } from '../progress.ts';
import type { Cup, CupTable } from '../record.ts';

export const NOBODY_AWAY = new Set<number>();

/** Drawn, and waiting for its first round. Its people are `p0` and on. */
export function sampleCup(
  format: Cup['format'],
  count: number,
  sizes: number[],
  fields: Partial<Cup> = {},
): Cup {
  const members = Math.max(1, fields.teamSize ?? 0);
  const entrants = Array.from({ length: count }, (_, at) => ({
    people: Array.from({ length: members }, (_, member) => `p${at * members + member}`),
    since: 0,
  }));
  const plan = sizes.map((size) => ({ game: 'tally', map: 'wide', settings: {}, teams: 0 as const, size }));
  const cup = {
    id: 'c',
    title: 'Cup',
    format,
    league: null,
    plan,
    teamSize: 0,
    playOn: false,
    auto: null,
    level: 2 as const,
  };
  const start = {
    seed: 1,
    entrants,
    withdrawn: [],
    rounds: [],
    corrections: [],
    closing: false,
    startedAt: 0,
    endedAt: null,
  };
  return advance({ ...cup, ...start, ...fields }, NOBODY_AWAY, 0);
}

/** By default the better seed is ahead. */
export function playRound(
  drawn: Cup,
  placesAt = ({ entrants }: CupTable): (number | null)[] => [...entrants],
): Cup {
  const round = drawn.rounds.length - 1;
  const played = (drawn.rounds[round]?.tables ?? []).reduce(
    (cup, table, at) =>
      changeTable(cup, { round, table: at }, { result: { places: renumbered(placesAt(table)) } }),
    begin(drawn),
  );
  return advance(played, NOBODY_AWAY, 1);
}

export function playOut(drawn: Cup, placesAt?: Parameters<typeof playRound>[1]): Cup {
  return drawn.endedAt === null ? playOut(playRound(drawn, placesAt), placesAt) : drawn;
}

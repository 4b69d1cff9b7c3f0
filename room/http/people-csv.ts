// The host's export of people: a row for each person who is on the class list or has played, by name.

import type { Separator } from '#common/protocol/separator.ts';
import { byName } from '../lobby/host/overview.ts';
import type { Store } from '../store/store.ts';
import { BOM, csvRow } from './csv.ts';

const PEOPLE_A_PAGE = 200;

export async function* peopleCsv(
  { people, ratings }: Store,
  games: readonly string[],
  separator?: Separator,
): AsyncIterable<Uint8Array> {
  const perGame = games.flatMap((game) => ['rating', 'rounds', 'wins'].map((figure) => `${game}_${figure}`));
  yield Buffer.from(
    BOM +
      csvRow(['person', 'name', 'listed', 'program', 'last_seen', 'rounds', 'wins', ...perGame], separator),
  );

  const everyone = people.all.filter(({ erasing }) => !erasing).sort(byName);
  for (let from = 0; from < everyone.length; from += PEOPLE_A_PAGE) {
    const page = everyone.slice(from, from + PEOPLE_A_PAGE);
    const tallies = await ratings.tallies(page);
    const rows = page.flatMap((person) => {
      const { id, listed = false, program = false, awaited, seenAt } = person;
      const own = tallies.filter((tally) => tally.person === id);
      if (!listed && own.length === 0) return [];
      const total = (figure: 'rounds' | 'won'): number => own.reduce((sum, tally) => sum + tally[figure], 0);
      const figures = games.flatMap((game) => {
        const { rating = null, rounds = 0, won = 0 } = own.find((tally) => tally.game === game) ?? {};
        return [rating ?? '', rounds, won];
      });
      const seen = awaited ? '' : new Date(seenAt).toISOString();
      return csvRow(
        [id, people.recordedName(person), listed, program, seen, total('rounds'), total('won'), ...figures],
        separator,
      );
    });
    yield Buffer.from(rows.join(''));
  }
}

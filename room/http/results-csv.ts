// The host's export of results: a row for each player of each round.

import type { RoundRecord } from '#common/protocol/api.ts';
import type { Separator } from '#common/protocol/separator.ts';
import { hasWon } from '#common/protocol/view.ts';
import type { Rounds } from '../store/rounds.ts';
import { BOM, csvRow } from './csv.ts';

const ROUNDS_A_PAGE = 200;
const COLUMNS =
  'ended,round,game,match,title,map,seconds,ending,seat,name,bot,place,won,figures,left,rated,person,team'.split(
    ',',
  );

function rowsOf(
  { endedAt, id, game, match, title, map, seconds, result }: RoundRecord,
  separator?: Separator,
): string[] {
  if (!result) return [];
  const round = [new Date(endedAt).toISOString(), id, game, match, title, map, seconds, result.ending];
  return result.ranking.map((line) => {
    const { seat, name, person, bot, team = '', place, left = false, away: _away, ...own } = line;
    const figures = Object.entries(own)
      // A chart's series is no figure, and nor are the stints.
      .filter(([, value]) => !Array.isArray(value))
      .map(([figure, value]) => `${figure}: ${JSON.stringify(value)}`);
    return csvRow(
      [
        ...round,
        seat,
        name,
        bot,
        place,
        hasWon(result, line),
        figures.join(' | '),
        left,
        result.rated,
        person ?? '',
        team,
      ],
      separator,
    );
  });
}

/** A page of rounds at a time, newest first. The first page is read before this settles, so it may reject. */
export async function resultsCsv(
  rounds: Rounds,
  game?: string,
  separator?: Separator,
): Promise<AsyncIterable<Uint8Array>> {
  const after = (before?: string): Promise<RoundRecord[]> =>
    rounds.list({ limit: ROUNDS_A_PAGE, game, before }, 'host');
  async function* from(first: RoundRecord[]): AsyncIterable<Uint8Array> {
    yield Buffer.from(BOM + csvRow(COLUMNS, separator));
    for (let page = first; page.length > 0; page = await after(page.at(-1)?.id)) {
      yield Buffer.from(page.flatMap((round) => rowsOf(round, separator)).join(''));
    }
  }
  return from(await after());
}

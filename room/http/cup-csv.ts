// The host's exports of a cup and of a league: a row for each person.

import { WIN } from '#common/cup/standings.ts';
import type { CupRoundView, CupView, League } from '#common/protocol/cups.ts';
import type { Separator } from '#common/protocol/separator.ts';
import { BOM, csvRow } from './csv.ts';

/** Their place at their table, and its points, of which a knockout has none. Both are empty if they were not drawn. */
function cellsOf(
  { tables, byes, phase }: CupRoundView,
  entrant: number,
  scored: boolean,
): (string | number)[] {
  if (byes.includes(entrant)) return ['bye', scored && phase !== 'waiting' ? WIN : ''];
  const table = tables.find(({ entrants }) => entrants.includes(entrant));
  if (!table?.result) return ['', ''];
  const at = table.entrants.indexOf(entrant);
  const place = table.result.places[at];
  if (!place) return ['absent', table.points?.[at] ?? ''];
  return table.order ? [table.order.indexOf(entrant) + 1, ''] : [place, table.points?.[at] ?? ''];
}

export function cupCsv({ format, entrants, rounds, standings }: CupView, separator?: Separator): string {
  const teams = entrants.some(({ length }) => length > 1);
  const head = rounds.flatMap(({ game }, at) => [
    `round ${at + 1} ${game} place`,
    `round ${at + 1} ${game} points`,
  ]);
  const rows = standings.map(({ place, name, person, points, entrant }) => {
    const withdrawn = entrants[entrant]?.some((one) => one.person === person && one.withdrawn) ?? false;
    const cells = rounds.flatMap((round) => cellsOf(round, entrant, format !== 'knockout'));
    return csvRow([place, name, person, points, teams ? entrant + 1 : '', withdrawn, ...cells], separator);
  });
  return (
    BOM +
    csvRow(['place', 'name', 'person', 'points', 'team', 'withdrawn', ...head], separator) +
    rows.join('')
  );
}

export function leagueCsv({ cups, standings }: League, separator?: Separator): string {
  const head = cups.map(
    ({ title, startedAt }) => `${new Date(startedAt).toISOString().slice(0, 10)} ${title}`,
  );
  const rows = standings.map(({ place, name, person, points, cups: each }) =>
    csvRow([place, name, person, points, ...each.map((one) => one ?? '')], separator),
  );
  return BOM + csvRow(['place', 'name', 'person', 'points', ...head], separator) + rows.join('');
}

// A contest as a person reads it: a line for a game, and the final table.

import { join } from 'node:path';
import { duration } from '#common/protocol/duration.ts';
import { printable } from '#common/protocol/printable.ts';
import { PAGE_FILE } from './output-folder.ts';
import type { ContestReport, GameReport } from './report.ts';

const COLUMNS = ['points', 'played', 'won', 'drawn', 'lost', 'forfeited', 'late'] as const;

export function describeContest({ game, maps, seed, speed, planned }: ContestReport): string {
  return printable(
    `${planned} games of ${game} on ${maps.join(', ')}, with seed ${seed}${speed > 1 ? `, at speed ${speed}` : ''}`,
  );
}

export function describeGame({ number, players, winner, ending, seconds }: GameReport): string {
  const faults = players.flatMap(({ name, fault }) => (fault ? [`${name} ${fault.message}`] : []));
  const outcome =
    winner === null ? (faults.length === players.length ? 'nobody wins' : 'a draw') : `${winner} wins`;
  const how = faults.length > 0 ? `. ${faults.join('; ')}` : ` (${ending}, ${duration(seconds)})`;
  return printable(`Game ${number}, ${players.map(({ name }) => name).join(' vs ')}: ${outcome}${how}`);
}

export interface Trouble {
  readonly name: string;
  /** The first of its kind. It follows the name in a sentence. */
  readonly message: string;
  readonly forfeit: boolean;
  readonly log: string | null;
  readonly games: number[];
}

/** Each entrant's faults and slips, with those that differ only in their figures as one. */
export function troublesIn(games: readonly GameReport[]): Trouble[] {
  const troubles = new Map<string, Trouble>();
  for (const { number, players } of games) {
    for (const { name, fault, warnings, log } of players) {
      for (const message of [...(fault ? [fault.message] : []), ...warnings]) {
        const forfeit = message === fault?.message;
        const kind = `${name} ${forfeit ? message.replace(/\d+/g, '') : message.slice(0, 9)}`;
        const trouble = troubles.get(kind) ?? { name, message, forfeit, log, games: [] };
        trouble.games.push(number);
        troubles.set(kind, trouble);
      }
    }
  }
  return [...troubles.values()].sort(
    (a, b) => Number(b.forfeit) - Number(a.forfeit) || (a.name < b.name ? -1 : Number(a.name > b.name)),
  );
}

export function inGames([first, ...others]: readonly number[]): string {
  return `game ${first}${others.length > 0 ? ` and ${others.length} more` : ''}`;
}

export function formatTable(report: ContestReport): string {
  const { standings, games, planned, folder } = report;
  const nameWidth = Math.max('Bot'.length, ...standings.map(({ name }) => name.length));
  const row = (place: string, name: string, cell: (column: (typeof COLUMNS)[number]) => string): string =>
    [place.padStart(2), name.padEnd(nameWidth), ...COLUMNS.map((one) => cell(one).padStart(one.length))].join(
      '  ',
    );
  const troubles = troublesIn(games).map(({ name, message, games: where }) =>
    printable(`${name} ${message} (${inGames(where)})`),
  );
  return [
    describeContest(report),
    ...(games.length < planned ? [`Stopped after ${games.length} of them`] : []),
    '',
    row('#', 'Bot', (column) => column.replace(/^./, (first) => first.toUpperCase())),
    ...standings.map((one) => row(`${one.place}`, one.name, (column) => `${one[column]}`)),
    ...(troubles.length > 0 ? ['', ...troubles] : []),
    '',
    printable(`Results, replays and logs: ${join(folder, PAGE_FILE)}`),
  ].join('\n');
}

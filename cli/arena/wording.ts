// A contest as a person reads it: a line for a game, and the final table.

import { duration } from '#common/protocol/duration.ts';
import { printable } from '#common/protocol/printable.ts';
import type { ContestReport, GameReport } from './report.ts';

const COLUMNS = ['points', 'played', 'won', 'drawn', 'lost', 'forfeited'] as const;

export function describeContest({ game, map, seed, speed, planned }: ContestReport): string {
  return printable(`${planned} games of ${game} on ${map}, with seed ${seed}, at speed ${speed}`);
}

export function describeGame({ number, players, winner, ending, seconds }: GameReport): string {
  const faults = players.flatMap(({ name, fault }) => (fault ? [`${name} ${fault.message}`] : []));
  const outcome = winner === null ? (faults.length > 0 ? 'both lose' : 'a draw') : `${winner} wins`;
  const how = faults.length > 0 ? `. ${faults.join('; ')}` : ` (${ending}, ${duration(seconds)})`;
  return printable(`Game ${number}, ${players.map(({ name }) => name).join(' vs ')}: ${outcome}${how}`);
}

export function formatTable(report: ContestReport): string {
  const { standings, games, planned, folder } = report;
  const nameWidth = Math.max('Bot'.length, ...standings.map(({ name }) => name.length));
  const row = (place: string, name: string, cell: (column: (typeof COLUMNS)[number]) => string): string =>
    [place.padStart(2), name.padEnd(nameWidth), ...COLUMNS.map((one) => cell(one).padStart(one.length))].join(
      '  ',
    );
  const forfeits = games.filter(({ players }) => players.some(({ fault }) => fault)).map(describeGame);
  return [
    describeContest(report),
    ...(games.length < planned ? [`Stopped after ${games.length} of them`] : []),
    '',
    row('#', 'Bot', (column) => column.replace(/^./, (first) => first.toUpperCase())),
    ...standings.map((one) => row(`${one.place}`, one.name, (column) => `${one[column]}`)),
    ...(forfeits.length > 0 ? ['', ...forfeits] : []),
    '',
    printable(`Replays and logs: ${folder}`),
  ].join('\n');
}

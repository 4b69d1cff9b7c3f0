// What the parts of a cup are called, on every screen that shows one.

import type { JSX } from 'preact';
import type { CupStanding, CupStatus, CupTableView, CupView } from '#common/protocol/cups.ts';
import { shownName } from '#web/shell/parts/shown-name.ts';
import { text } from '#web/text/shell.ts';
import { cupText } from './text.ts';

export interface EntrantProps {
  readonly cup: CupView;
  readonly entrant: number;
}

export function EntrantName({ cup, entrant }: EntrantProps): JSX.Element {
  const names = cup.entrants[entrant]?.map(shownName) ?? [];
  return (
    <span class="cup-name clipped" title={names.join(', ')} data-team={names.length > 1}>
      {names.map((name, at) => [at > 0 && ' · ', <bdi key={at}>{name}</bdi>])}
    </span>
  );
}

/** A line for each entrant, where the view has one for each person. */
export function entrantLines({ standings }: CupView): CupStanding[] {
  return standings.filter(({ entrant }, at) => entrant !== standings[at - 1]?.entrant);
}

export function roundName(cup: CupView, round: number): string {
  const title = cup.rounds[round]?.tables.filter(({ stake }) => stake?.place === 1) ?? [];
  const [first] = title;
  if (!first?.stake) return cupText().roundOf(round + 1, cup.rounds.length + cup.ahead.length);
  const { field } = first.stake;
  const { final, semiFinals, quarterFinals, last } = cupText();
  if (first.entrants.length === field) return final;
  return (field === 2 * title.length && { 4: semiFinals, 8: quarterFinals }[field]) || last(field);
}

export function tableName({ stake }: CupTableView, index: number): string {
  const name = text().numberedTable(`${index + 1}`);
  return stake && stake.place > 1 ? `${name} · ${cupText().forPlace(stake.place)}` : name;
}

/** What the cup is waiting for. */
export function outlook({ phase, rounds }: CupView, status: CupStatus | null): string {
  const { paused, tablesDone, startsIn, hostStarts } = cupText();
  const tables = rounds.at(-1)?.tables ?? [];
  if (!status || phase === 'finished') return '';
  if (status.paused) return paused;
  if (phase === 'playing') return tablesDone(tables.filter(({ result }) => result).length, tables.length);
  return status.startsIn === null ? hostStarts : startsIn(status.startsIn);
}

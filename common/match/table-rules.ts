// The rules of a table that need no more than a look at it: who gets a seat, and when it starts.

import type { Checked } from '#common/protocol/check.ts';
import type { TableOptions } from '#common/protocol/commands.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { changeOptions, type MatchOptions } from './options.ts';
import type { Progress } from './progress.ts';
import type { Seating } from './seating.ts';
import type { TableSetup } from './table-setup.ts';

export const STARTED = refuse('match_started', 'the match is being played');
const RESERVED = refuse('match_full', 'no seat is reserved for that name');

export interface TableState {
  readonly setup: TableSetup;
  readonly options: MatchOptions;
  readonly seating: Seating;
  readonly progress: Progress;
}

/** Whether a lineup's one round has begun. */
function isSpent({ setup, progress }: TableState): boolean {
  return setup.lineup !== undefined && (progress.underWay || progress.name === 'finished');
}

/** Whether it is too late to get ready, to start, or to change the options. */
export function hasBegun(table: TableState): boolean {
  return table.progress.underWay || isSpent(table);
}

export function isOwnerless({ setup, options }: TableState): boolean {
  return setup.lineup !== undefined || options.dealt === true;
}

export function seatRefusal(table: TableState): Refusal | undefined {
  const { seats, settings } = table.options;
  if (isSpent(table)) return STARTED;
  if (table.progress.underWay && !table.setup.game.lateEntry?.allowed(settings)) return STARTED;
  return table.seating.all.length < seats ? undefined : refuse('match_full', `all ${seats} seats are taken`);
}

/** Undefined at a table with no lineup, where any seat will do. */
export function reservedSeat({ setup, seating }: TableState, name: string): Checked<number | undefined> {
  const seat = setup.lineup?.findIndex((planned) => planned.name === name);
  return seat !== undefined && (seat < 0 || seating.at(seat)) ? { refusal: RESERVED } : { value: seat };
}

export function isDueToStart({ setup, options, seating }: TableState, forced: boolean): boolean {
  const taken = seating.all.length;
  if (taken < (setup.lineup?.length ?? setup.game.seats.min)) return false;
  if (forced || options.dealt) return forced;
  return options.start === 'full' ? taken === options.seats : seating.people.every(({ ready }) => ready);
}

export function reconfigured(
  { setup, options, seating }: TableState,
  request: TableOptions,
): Checked<MatchOptions> {
  const changed = changeOptions(setup.game, setup.maps, options, request);
  const taken = seating.all.length;
  if (changed.refusal || changed.value.seats >= taken) return changed;
  return { refusal: refuse('match_full', `${taken} players do not fit in ${changed.value.seats} seats`) };
}

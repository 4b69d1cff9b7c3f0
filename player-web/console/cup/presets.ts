// The cups that the host can start with one press, made from the games on offer, and how long a cup will take.

import { knockoutLength } from '#common/cup/knockout.ts';
import type { GameListing } from '#common/protocol/api.ts';
import type { CupFormat } from '#common/protocol/cups.ts';
import { COUNTDOWN_MS, MAX_CUP_ROUNDS } from '#common/protocol/limits.ts';

export const PRESETS = ['quick', 'lesson', 'party'] as const;
export type Preset = (typeof PRESETS)[number];

/** Time enough for the result, the standings and the draw. */
export const BREAK_SECONDS = 30;
const BUDGET_MINUTES = { quick: 15, lesson: 40 };

export interface RoundDraft {
  readonly game: string;
  readonly map: string;
  /** People at a table. In a cup of teams, two teams are. */
  readonly size: number;
  readonly settings: Record<string, unknown>;
}

export interface Programme {
  readonly format: CupFormat;
  readonly rounds: readonly RoundDraft[];
}

export interface Field {
  readonly people: number;
  /** 0 when everyone enters alone. */
  readonly teamSize: number;
}

export function shortRound({ id, map, settings, seats, cupRound }: GameListing): RoundDraft {
  return {
    game: id,
    map,
    size: cupRound?.size ?? seats.min,
    settings: { ...settings, ...cupRound?.settings },
  };
}

/** The rounds that those people would play. */
export function roundsFor({ format, rounds }: Programme, { people, teamSize }: Field): RoundDraft[] {
  if (format !== 'knockout' || rounds.length === 0) return [...rounds];
  const count = Math.max(2, Math.ceil(people / Math.max(1, teamSize)));
  const length = knockoutLength({
    plan: rounds.map((round) => ({ ...round, teams: 0, size: teamSize > 0 ? 2 : round.size })),
    entrants: Array.from({ length: count }, () => ({ people: [], since: 0 })),
    rounds: [],
    playOn: false,
  });
  return Array.from({ length }, (_, at) => rounds[at] ?? rounds.at(-1) ?? []).flat();
}

/** The longest that they take, with their breaks. Undefined if a game does not say. */
export function minutesFor(rounds: readonly RoundDraft[], games: readonly GameListing[]): number | undefined {
  const total = rounds.reduce((sum, { game, settings }) => {
    const minutes = games.find(({ id }) => id === game)?.cupRound?.minutes;
    const own = Number(typeof minutes === 'string' ? settings[minutes] : minutes);
    return sum + own + (BREAK_SECONDS + COUNTDOWN_MS / 1000) / 60;
  }, 0);
  return Number.isNaN(total) ? undefined : Math.ceil(total);
}

/** It goes through the games in turn. */
export function presetFor(preset: Preset, games: readonly GameListing[], field: Field): Programme {
  const suited = games.filter(({ cupRound }) => cupRound);
  const cycle = Array.from({ length: MAX_CUP_ROUNDS }, (_, at) => suited[at % suited.length] ?? [])
    .flat()
    .map(shortRound);
  if (preset === 'party') {
    // A small field needs small tables, or its first round would be its final.
    const rounds = cycle.map((round) => ({ ...round, size: Math.min(round.size, field.people > 8 ? 4 : 2) }));
    return { format: 'knockout', rounds: roundsFor({ format: 'knockout', rounds }, field) };
  }
  const fits = (count: number): boolean =>
    (minutesFor(cycle.slice(0, count), games) ?? 0) <= BUDGET_MINUTES[preset];
  return { format: 'points', rounds: cycle.filter((_, at) => fits(at + 1)) };
}

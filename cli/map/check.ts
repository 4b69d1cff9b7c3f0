// `sala map check`: whether a file is a playable map, for programs and for people.

import type { Game } from '#common/game/contract.ts';
import { formatProblem } from '#common/maps/problem.ts';
import { readMapFile } from '#room/maps/file.ts';

/** What `--json` prints. The facts are null for a map that did not load. */
export interface MapCheck {
  readonly ok: boolean;
  readonly game: string | null;
  readonly name: string | null;
  readonly seats: number | null;
  readonly width: number | null;
  readonly height: number | null;
  /** For each mode that it cannot be played in, what is missing. */
  readonly lacks: readonly string[];
  /** Each is `file:line:column: cause`. */
  readonly warnings: readonly string[];
  readonly errors: readonly string[];
  /** The game's own counts. */
  readonly [count: string]: unknown;
}

export async function checkMapFile(games: readonly Game[], file: string): Promise<MapCheck> {
  const result = await readMapFile(games, file);
  const facts = result.ok ? result.facts : undefined;
  return {
    ok: result.ok,
    game: result.game,
    name: facts?.name ?? null,
    seats: facts?.seats ?? null,
    width: facts?.width ?? null,
    height: facts?.height ?? null,
    ...facts?.counts,
    lacks: facts?.lacks ?? [],
    warnings: result.warnings.map((problem) => formatProblem(file, problem)),
    errors: result.errors.map((problem) => formatProblem(file, problem)),
  };
}

/** A line for each problem, then the verdict, with no line end after it. */
export function formatMapCheck(check: MapCheck): string {
  const { ok, game, name, seats, width, height, lacks, warnings, errors, ...counts } = check;
  const facts = [
    `${width} by ${height}`,
    `up to ${seats} players`,
    ...Object.entries(counts).map(([what, count]) => `${count} ${what}`),
  ];
  return [
    ...errors.map((line) => `error: ${line}`),
    ...warnings.map((line) => `warning: ${line}`),
    // A map that is meant for a mode is warned of what it lacks.
    ...(warnings.length > 0 ? [] : lacks.map((line) => `note: ${line}`)),
    ok ? `${name} is a playable ${game} map: ${facts.join(', ')}.` : 'This map cannot be played.',
  ].join('\n');
}

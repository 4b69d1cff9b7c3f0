// What a checkpoint holds of a match, and what a match is brought back from.

import type { Game } from '#common/game/contract.ts';
import type { SavedMatch } from '#common/match/match.ts';
import type { PlayerId } from '#common/match/seating.ts';
import { currentVersion, type Version } from '#common/match/versions.ts';
import type { SignedLine } from '#room/store/chat-log.ts';
import { sharedMap } from '../../maps/shared-maps.ts';
import type { RecordingMark } from './recorder.ts';

/** A checkpoint's `state`. */
export interface MatchCheckpoint {
  readonly match: SavedMatch;
  readonly recording?: RecordingMark;
  /** Those who asked for the live view. */
  readonly feeds: readonly PlayerId[];
  /** Likewise for its brief. */
  readonly briefs?: readonly PlayerId[];
}

/** What a match goes on from, with its checkpoint still as JSON. */
export interface SavedText {
  readonly state: string;
  readonly map: string;
  readonly chat: readonly SignedLine[];
}

export interface Recovered {
  readonly kept: MatchCheckpoint;
  readonly map: unknown;
  readonly chat: readonly SignedLine[];
}

export function recoveredFrom({ state, map, chat }: SavedText): Recovered {
  return { kept: JSON.parse(state), map: sharedMap(map), chat };
}

/** A checkpoint's `stateVersion`: the table's version and the game's, as in `2.1`. */
export function stateVersionOf(game: Game): string {
  const version = currentVersion(game);
  return `${version.table}.${version.game}`;
}

/** The first release wrote its own number and a hash of its build instead. */
export function readStateVersion(text: string): Version | undefined {
  if (text.startsWith('0.1.0 ')) return { table: 1, game: 1 };
  const [, table, game] = /^([1-9]\d*)\.([1-9]\d*)$/.exec(text) ?? [];
  return table && game ? { table: Number(table), game: Number(game) } : undefined;
}

export function playersIn(kept: MatchCheckpoint | undefined): PlayerId[] {
  return kept?.match.table.seats.flatMap(({ player }) => player ?? []) ?? [];
}

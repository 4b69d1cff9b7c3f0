// What a checkpoint holds of a match, and what a match is brought back from.

import type { SavedMatch } from '#common/match/match.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { ChatLine } from '#common/protocol/view.ts';
import type { RecordingMark } from './recorder.ts';

/** A checkpoint's `state`. */
export interface KeptMatch {
  readonly match: SavedMatch;
  readonly recording?: RecordingMark;
  /** Those who asked for the live view. */
  readonly feeds: readonly PlayerId[];
}

/** What a match goes on from, with its checkpoint still as JSON. */
export interface SavedText {
  readonly state: string;
  readonly map: string;
  readonly chat: readonly ChatLine[];
}

export interface Recovered {
  readonly kept: KeptMatch;
  readonly map: unknown;
  readonly chat: readonly ChatLine[];
}

export function recoveredFrom({ state, map, chat }: SavedText): Recovered {
  return { kept: JSON.parse(state), map: JSON.parse(map), chat };
}

export function playersIn(kept: KeptMatch | undefined): PlayerId[] {
  return kept?.match.table.seats.flatMap(({ player }) => player ?? []) ?? [];
}

// One moment of a match: what a match puts out, what the stream carries, and what a page draws.

import type { MatchView, Table } from '#common/protocol/view.ts';

/** The last numbered input that the room applied for a seat. */
export interface Ack {
  readonly seat: number;
  readonly input: number;
}

export interface Snapshot<View = unknown, Event = unknown, Map = unknown> {
  /** The same object for as long as nothing in it changes. */
  readonly table: Table;
  /** Likewise. */
  readonly map: Map;
  /** Rises whenever the state is set up afresh, as it is for each change in the waiting room. */
  readonly round: number;
  /** Ticks played in this round. */
  readonly tick: number;
  readonly state: View;
  /** What happened in this tick. */
  readonly events: readonly Event[];
  readonly acks: readonly Ack[];
}

/** The JSON encoding of a snapshot. */
export function matchView({ table, tick, state }: Snapshot): MatchView {
  return { ...table, tick, state };
}

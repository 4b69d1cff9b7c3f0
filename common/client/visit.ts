// A stay at one match, in a seat or watching: all that a game's scene knows of the world outside it.

import type { ReadonlySignal } from '@preact/signals-core';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Table } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { NoteMark } from '../lockstep/messages.ts';
import type { Mark } from '../protocol/view.ts';
import type { Command } from './line.ts';

export interface Visit<View = unknown, Event = unknown, Map = unknown> {
  readonly address: MatchAddress;
  /** Null for a spectator. */
  readonly seat: number | null;
  /** True for a replay. Each seek shows as a new `round`, as a recovery does. */
  readonly recorded?: boolean;
  /** In a replay of a round that hid something: the seat whose view is shown, or null for the whole. */
  readonly eyes?: ReadonlySignal<number | null>;
  /** In a replay: the places that programs have marked in their notes for this turn. */
  readonly notes?: ReadonlySignal<readonly NoteMark[]>;
  /** Changes with every tick. A subscriber sees each one, and so each event. */
  readonly snapshot: ReadonlySignal<Snapshot<View, Event, Map>>;
  /** The snapshot's table alone, which changes seldom. */
  readonly table: ReadonlySignal<Table>;
  /** The latest refusal of something sent here. Each is a new object. */
  readonly refusal: ReadonlySignal<Refusal | null>;
  /** At a live match: the latest place that someone on this seat's team has pointed out. */
  readonly mark?: ReadonlySignal<Mark | null>;
  /** A command of the match (`ready`, `add_bot`, …) or of its game. */
  send(command: Command): void;
  /** A numbered input, in its wire form. */
  steer(packet: Uint8Array): void;
  /** Milliseconds to the room and back, or null while that is not known. */
  readonly roundTrip: ReadonlySignal<number | null>;
}

// An adapter lets clients play in a format of their own. It stands in for each of them as an ordinary
// client of the room, and so never touches a match.

import type { Logger } from 'pino';
import type { Bus } from '#common/protocol/bus.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { Clock } from '../scheduler.ts';
import type { InsideLine } from './loopback.ts';

export interface HeldSeat {
  readonly address: MatchAddress;
  readonly name: string;
}

/** What the lobby knows, for clients whose messages carry no name to say `hello` with. */
export interface Reception {
  /** Counts a message as a sign of life, and against its key's limit. False when it is over that. */
  hear(key: string): boolean;
  seatOf(key: string): HeldSeat | undefined;
  /** Oldest first. */
  matches(): MatchListing[];
}

export interface AdapterParts {
  /** To and from the adapter's own clients. */
  readonly bus: Bus;
  readonly line: InsideLine;
  readonly reception: Reception;
  readonly clock: Clock;
  readonly log: Logger;
}

/** Starts one, and returns the way to stop it. */
export type Adapter = (parts: AdapterParts) => () => void;

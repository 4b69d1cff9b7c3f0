// An adapter lets clients play in a format of their own. It stands in for each of them as an ordinary
// client of the room, and so never touches a match.

import type { Logger } from 'pino';
import type { Bus } from '#common/protocol/bus.ts';
import type { Clock } from '../scheduler.ts';
import type { InsideLine } from './loopback.ts';
import type { Reception } from './reception.ts';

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

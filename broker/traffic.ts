// What has passed through the broker, as plain numbers. Bytes are not counted as they pass: each socket
// keeps its own totals, which are added up when someone asks.

export interface Bytes {
  readonly bytesIn: number;
  readonly bytesOut: number;
}

export class Counts {
  packetsIn = 0;
  packetsOut = 0;
  /** Connections that there was no room for. */
  crowdedOut = 0;
  /** Connections without the password. */
  lockedOut = 0;
  slowed = 0;
  dropped = 0;
}

/** `connections` are those open now, and the rest are totals since the start. */
export type Traffic = Readonly<Counts> & Bytes & { readonly connections: number };

export function sumOf(all: readonly Bytes[]): Bytes {
  return {
    bytesIn: all.reduce((sum, { bytesIn }) => sum + bytesIn, 0),
    bytesOut: all.reduce((sum, { bytesOut }) => sum + bytesOut, 0),
  };
}

// The topics and the times on which the front and its workers agree.

import { z } from 'zod';

/** Of all that they say to each other, but for a beat and a refusal, which every version can read. */
export const PROTOCOL = 1;

export const BEATS_A_SECOND = 4;
/** A worker runs its matches until this long after the latest beat that it knows to have arrived. */
export const LEASE_MS = 2500;
/** The front moves the matches of a worker that it has not heard for this long. It must exceed the lease. */
export const PATIENCE_MS = 4000;

/** What a front needs, beside a room's usual parts, to have workers. */
export interface ClusterOptions {
  /** A worker must have the same. */
  readonly build: string;
  /** Milliseconds, which no pause stops. */
  time(): number;
  /** Has the broker drop a connection, and with it whatever is still on its way from there. Never rejects. */
  sever(connection: string): Promise<void>;
}

/** In place of a worker's id. */
export const FRONT = 'front';

export const clusterTopics = {
  beat: (id: string): string => `sala/beat/${id}`,
  toWorker: (id: string): string => `sala/to/${id}`,
  fromWorker: (id: string): string => `sala/from/${id}`,
  /** The reason, as text. */
  refused: (id: string): string => `sala/refused/${id}`,
} as const;

export function senderOf(topic: string): string {
  return topic.slice(topic.lastIndexOf('/') + 1);
}

const beat = z.object({
  protocol: z.int(),
  build: z.string().max(100),
  /** On the sender's own clock, so no two clocks need agree. */
  at: z.number(),
  /** The sender's MQTT client id. */
  connection: z.string().max(100).optional(),
});

export type Beat = z.output<typeof beat>;

export function readBeat(payload: Uint8Array): Beat | undefined {
  return beat.safeParse(readJson(payload)).data;
}

/** Undefined for what is not JSON. */
export function readJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString());
  } catch {
    return undefined;
  }
}

/** Milliseconds that never run back, and that go on while the machine sleeps, as `performance.now` does not. */
export function steadyTime(): () => number {
  let [time, running, wall] = [0, performance.now(), Date.now()];
  return () => {
    const [runningNow, wallNow] = [performance.now(), Date.now()];
    const [ran, passed] = [runningNow - running, wallNow - wall];
    // The wall clock is coarse, so it counts only where the two have clearly parted.
    time += passed - ran > 100 ? passed : ran;
    [running, wall] = [runningNow, wallNow];
    return time;
  };
}

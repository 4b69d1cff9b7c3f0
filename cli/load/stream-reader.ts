// Follows the binary stream as cheaply as a player can: it reads a frame's header and any new table,
// and leaves the state alone unless asked. The layout is at the top of common/sync/stream.ts.

import type { Table } from '#common/protocol/view.ts';
import { BitReader } from '#common/sync/bits.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { HEADER_BYTES, isKeyframe, StreamDecoder } from '#common/sync/stream.ts';

const WITHOUT_KEYFRAME_BIT = 0x7fffff;

export interface StreamListener {
  table(table: Table): void;
  /** With this, every frame is decoded. */
  readonly snapshot?: (snapshot: Snapshot) => void;
  needsKeyframe(): void;
}

export class StreamReader {
  /** Of the round in play. Its number is only in a decoded frame, so this waits for a keyframe. */
  position: (Pick<Snapshot, 'round' | 'acks'> & { tick: number }) | undefined;

  readonly #listener: StreamListener;
  readonly #decoder = new StreamDecoder();
  #header = -1;
  #table: Table | undefined;
  #asked = false;

  constructor(listener: StreamListener) {
    this.#listener = listener;
  }

  /** False for the second copy of a frame, which comes while the stream changes topic. */
  read(frame: Uint8Array): boolean {
    const header =
      (((frame[0] ?? 0) << 16) | ((frame[1] ?? 0) << 8) | (frame[2] ?? 0)) & WITHOUT_KEYFRAME_BIT;
    const fresh = header !== this.#header;
    this.#header = header;
    if (isKeyframe(frame) || this.#listener.snapshot) this.#decode(frame);
    else if (fresh) this.#skim(frame);
    return fresh;
  }

  ask(): void {
    if (!this.#asked) this.#listener.needsKeyframe();
    this.#asked = true;
  }

  #decode(frame: Uint8Array): void {
    const snapshot = this.#decoder.decode(frame);
    if (snapshot === 'gap') this.ask();
    if (typeof snapshot === 'string') return;
    const { table, round, tick, acks } = snapshot;
    this.#asked = false;
    this.position = table.phase === 'playing' ? { round, tick, acks } : undefined;
    if (table !== this.#table) this.#listener.table(table);
    this.#table = table;
    this.#listener.snapshot?.(snapshot);
  }

  #skim(frame: Uint8Array): void {
    if (this.position) this.position.tick++;
    if ((frame[HEADER_BYTES] ?? 0) < 0x80) return;
    const bits = new BitReader(frame.subarray(HEADER_BYTES));
    bits.bit();
    const table: Table = JSON.parse(new TextDecoder().decode(bits.bytes()));
    if (table.phase !== 'playing') this.position = undefined;
    else if (!this.position) this.ask();
    this.#listener.table(table);
  }
}

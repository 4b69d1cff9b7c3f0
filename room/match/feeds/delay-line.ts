// Holds snapshots back, in order. Snapshots share whatever did not change, but each change of a very long list
// makes a new one, so a state that has such a list waits as its difference from the one before.

import type { Table } from '#common/protocol/view.ts';
import { BitReader, BitWriter } from '#common/sync/bits.ts';
import { type Codec, codecFor } from '#common/sync/codec.ts';
import type { Field } from '#common/sync/fields.ts';
import { isRecord } from '#common/sync/shape-check.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';

/** Ten seconds of lists this long take a megabyte or so. */
const LONG_LIST = 512;

interface Held {
  snapshot: Snapshot;
  readonly until: number;
  /** In place of the snapshot's state. */
  readonly delta?: Uint8Array;
}

function hasLongList(state: unknown): boolean {
  return (
    isRecord(state) && Object.values(state).some((value) => Array.isArray(value) && value.length > LONG_LIST)
  );
}

export class DelayLine {
  readonly #fields: Field<unknown>;
  #codec: Codec<unknown> | undefined;
  /** Oldest first. What follows a held snapshot waits behind it. */
  readonly #held: Held[] = [];
  #newest: Snapshot;
  #released: Snapshot;

  constructor(view: Field<unknown>, first: Snapshot) {
    this.#fields = view;
    this.#newest = first;
    this.#released = first;
  }

  hold(snapshot: Snapshot, now: number, delayMs: number): void {
    const before = this.#newest;
    this.#newest = snapshot;
    const until = now + delayMs;
    if (delayMs === 0 || snapshot.round !== before.round || !hasLongList(snapshot.state)) {
      this.#held.push({ snapshot, until });
      return;
    }
    const out = new BitWriter();
    this.#codec ??= codecFor(this.#fields);
    this.#codec.write(out, snapshot.state, before.state);
    this.#held.push({ snapshot: { ...snapshot, state: undefined }, until, delta: out.finish() });
  }

  /** Snapshots that shared a table still do, since the stream sends one only when it is another object. */
  amend(change: (table: Table) => Table): void {
    const tables = new Set(this.#held.map(({ snapshot }) => snapshot.table));
    const changed = new Map([...tables].map((table) => [table, change(table)]));
    for (const held of this.#held)
      held.snapshot = { ...held.snapshot, table: changed.get(held.snapshot.table) ?? held.snapshot.table };
  }

  /** Those whose time has come. */
  release(now: number): Snapshot[] {
    const early = this.#held.findIndex(({ until }) => until > now + 1);
    return this.#held.splice(0, early < 0 ? this.#held.length : early).map(({ snapshot, delta }) => {
      const state = delta && this.#codec?.read(new BitReader(delta), this.#released.state);
      this.#released = delta ? { ...snapshot, state } : snapshot;
      return this.#released;
    });
  }
}

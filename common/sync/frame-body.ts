// The bit-packed part of a frame: round, tick, acks and state against the frame before, then the events.

import type { BitReader, BitWriter } from './bits.ts';
import { type Codec, codecFor } from './codec.ts';
import { type Field, int, list, struct } from './fields.ts';
import type { Ack, Snapshot } from './snapshot.ts';

export interface StreamFields {
  readonly view: Field<unknown>;
  readonly event: Field<unknown>;
}

type FrameHead = Pick<Snapshot, 'round' | 'tick' | 'acks' | 'state'>;
export type Body = FrameHead & Pick<Snapshot, 'events'>;

export class BodyCodec {
  readonly #standing: Codec<FrameHead>;
  readonly #events: Codec<readonly unknown[]>;

  constructor({ view, event }: StreamFields) {
    const acks = list(struct({ seat: int, input: int }), 'seat');
    this.#standing = codecFor(struct({ round: int, tick: int, acks, state: view }));
    this.#events = codecFor(list(event));
  }

  write(out: BitWriter, body: Body, before: Body | undefined): void {
    this.#standing.write(out, this.#onWire(body, 0), before && this.#onWire(before, 1));
    this.#events.write(out, body.events, undefined);
  }

  read(input: BitReader, before: Body | undefined): Body {
    // Even acks that have not changed are built anew.
    input.count(3 * (before?.acks.length ?? 0));
    const { round, tick, acks, state } = this.#standing.read(input, before && this.#onWire(before, 1));
    const events = this.#events.read(input, undefined);
    return { round, tick, acks: this.#shifted(acks, tick), state, events };
  }

  /**
   * The tick is expected to be one `ahead` of the last, which then costs nothing.
   * An ack is sent less the tick, so that it holds still while inputs come steadily.
   */
  #onWire({ round, tick, acks, state }: Body, ahead: number): FrameHead {
    return { round, tick: tick + ahead, acks: this.#shifted(acks, -tick), state };
  }

  #shifted(acks: readonly Ack[], ticks: number): Ack[] {
    return acks.map(({ seat, input }) => ({ seat, input: input + ticks }));
  }
}

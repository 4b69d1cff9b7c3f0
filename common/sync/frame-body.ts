// The bit-packed part of a frame: round, tick, acks and state against the frame before, then the events.

import type { BitReader, BitWriter } from './bits.ts';
import { type Codec, codecFor } from './codec.ts';
import { type Field, int, list, struct } from './fields.ts';
import type { Ack, Snapshot } from './snapshot.ts';

export interface StreamFields {
  readonly view: Field<unknown>;
  readonly event: Field<unknown>;
}

type Standing = Pick<Snapshot, 'round' | 'tick' | 'acks' | 'state'>;
export type Body = Standing & Pick<Snapshot, 'events'>;

export class BodyCodec {
  readonly #standing: Codec<Standing>;
  readonly #events: Codec<readonly unknown[]>;
  /** An ack is sent less the tick, so that it holds still while inputs come steadily. Version 1 sent it whole. */
  readonly #inputsPerTick: number;

  constructor({ view, event }: StreamFields, version: number) {
    const acks = list(struct({ seat: int, input: int }), 'seat');
    this.#standing = codecFor(struct({ round: int, tick: int, acks, state: view }));
    this.#events = codecFor(list(event));
    this.#inputsPerTick = version === 1 ? 0 : 1;
  }

  write(out: BitWriter, body: Body, before: Body | undefined): void {
    this.#standing.write(out, this.#onWire(body), before && this.#onWire(before));
    this.#events.write(out, body.events, undefined);
  }

  read(input: BitReader, before: Body | undefined): Body {
    // Even acks that have not changed are built anew.
    input.count(3 * (before?.acks.length ?? 0));
    const { round, tick, acks, state } = this.#standing.read(input, before && this.#onWire(before));
    const events = this.#events.read(input, undefined);
    return { round, tick, acks: this.#shifted(acks, tick), state, events };
  }

  #onWire({ round, tick, acks, state }: Body): Standing {
    return { round, tick, acks: this.#shifted(acks, -tick), state };
  }

  #shifted(acks: readonly Ack[], ticks: number): Ack[] {
    return acks.map(({ seat, input }) => ({ seat, input: input + ticks * this.#inputsPerTick }));
  }
}

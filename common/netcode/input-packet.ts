// A numbered input on the wire: its round, its number, the tick that was seen, and the game's fields.

import { BitReader, BitWriter } from '#common/sync/bits.ts';
import { type Codec, codecFor } from '#common/sync/codec.ts';
import { type Field, fixed, int, struct } from '#common/sync/fields.ts';

export interface NumberedInput<Input = object> {
  /** The snapshot's `round` that it is meant for. */
  readonly round: number;
  /** Rises by one with each input of a round, from 1. */
  readonly number: number;
  /** The tick, with its fraction, at which the player was shown everyone else. */
  readonly seen: number;
  readonly input: Input;
}

export class InputPackets<Input> {
  readonly #codec: Codec<NumberedInput<Input>>;
  readonly #out = new BitWriter();

  constructor(input: Field<Input>) {
    this.#codec = codecFor(struct({ round: int, number: int, seen: fixed(8), input }));
  }

  encode(input: NumberedInput<Input>): Uint8Array {
    this.#codec.write(this.#out, input, undefined);
    return this.#out.finish();
  }

  /** Undefined for bytes that are no input. */
  decode(packet: Uint8Array): NumberedInput<Input> | undefined {
    try {
      return this.#codec.read(new BitReader(packet), undefined);
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }
}

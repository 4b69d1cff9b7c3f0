// The page's binary stream: a keyframe that explains itself, then numbered deltas.
//
//   bit       keyframe? Set, it also tells a frame from JSON, which starts below 0x80
//   11 bits   epoch: which encoder wrote it
//   12 bits   sequence number
//   keyframe: JSON of the format's version, the field tables and the map
//   bit       has the table changed? If so, its JSON
//   then round, tick, acks and state, against the frame before, and the tick's events

import type { Table } from '#common/protocol/view.ts';
import { BitReader, BitWriter } from './bits.ts';
import { type Codec, codecFor } from './codec.ts';
import { type Field, int, list, struct } from './fields.ts';
import type { Snapshot } from './snapshot.ts';

/** Replays store this stream, so every released version of it must stay readable. */
const VERSION = 1;
const EPOCH_BITS = 11;
const SEQUENCE_BITS = 12;
const SEQUENCES = 2 ** SEQUENCE_BITS;

export interface StreamFields {
  readonly view: Field<unknown>;
  readonly event: Field<unknown>;
}

interface Preamble {
  readonly version: number;
  readonly fields: StreamFields;
  readonly map: unknown;
}

interface Codecs {
  readonly body: Codec<Pick<Snapshot, 'round' | 'tick' | 'acks' | 'state'>>;
  readonly events: Codec<readonly unknown[]>;
}

function codecsFor(fields: StreamFields): Codecs {
  const acks = list(struct({ seat: int, input: int }), 'seat');
  return {
    body: codecFor(struct({ round: int, tick: int, acks, state: fields.view })),
    events: codecFor(list(fields.event)),
  };
}

export function isKeyframe(payload: Uint8Array): boolean {
  return (payload[0] ?? 0) >= 0x80;
}

export class StreamEncoder {
  readonly #fields: StreamFields;
  readonly #codecs: Codecs;
  readonly #epoch: number;
  readonly #out = new BitWriter();
  #sequence = 0;
  #latest: Snapshot;

  /** Two encoders that one reader may meet need different epochs. */
  constructor(fields: StreamFields, epoch: number, first: Snapshot) {
    this.#fields = fields;
    this.#codecs = codecsFor(fields);
    this.#epoch = epoch;
    this.#latest = first;
  }

  /** The next frame: a delta, or a keyframe when the map has changed. */
  encode(snapshot: Snapshot): Uint8Array {
    const before = this.#latest;
    this.skip(snapshot);
    return this.#frame(snapshot, before.map === snapshot.map ? before : undefined);
  }

  /** Moves on without building a frame, for when nobody is listening. */
  skip(snapshot: Snapshot): void {
    this.#sequence = (this.#sequence + 1) % SEQUENCES;
    this.#latest = snapshot;
  }

  /** Where the stream stands, for one reader to start from. Its events are past, and left out. */
  keyframe(): Uint8Array {
    return this.#frame({ ...this.#latest, events: [] }, undefined);
  }

  #frame(snapshot: Snapshot, before: Snapshot | undefined): Uint8Array {
    const out = this.#out;
    out.bit(!before);
    out.bits(this.#epoch, EPOCH_BITS);
    out.bits(this.#sequence, SEQUENCE_BITS);
    if (!before) writeJson(out, { version: VERSION, fields: this.#fields, map: snapshot.map });
    out.bit(snapshot.table !== before?.table);
    if (snapshot.table !== before?.table) writeJson(out, snapshot.table);
    this.#codecs.body.write(out, snapshot, before);
    this.#codecs.events.write(out, snapshot.events, undefined);
    return out.finish();
  }
}

interface Position {
  readonly codecs: Codecs;
  readonly epoch: number;
  readonly sequence: number;
  readonly snapshot: Snapshot;
}

export class StreamDecoder {
  #at: Position | undefined;

  /** One that stands where this one does, and reads on by itself. */
  copy(): StreamDecoder {
    const copy = new StreamDecoder();
    copy.#at = this.#at;
    return copy;
  }

  /**
   * Gives `repeat` for a frame that was read already, and `gap` for one that cannot be read until
   * a keyframe has come. Throws on a damaged frame, which changes nothing.
   */
  decode(frame: Uint8Array): Snapshot | 'repeat' | 'gap' {
    const input = new BitReader(frame);
    const keyframe = input.bit();
    const epoch = input.bits(EPOCH_BITS);
    const sequence = input.bits(SEQUENCE_BITS);
    const from = keyframe ? undefined : this.#at;
    if (!keyframe) {
      if (from?.epoch !== epoch) return 'gap';
      const ahead = (sequence - from.sequence + SEQUENCES) % SEQUENCES;
      if (ahead !== 1) return ahead === 0 || ahead > SEQUENCES - 64 ? 'repeat' : 'gap';
    }

    const { codecs, map } = from ? { codecs: from.codecs, map: from.snapshot.map } : readPreamble(input);
    const table = input.bit() ? (readJson(input) as Table) : from?.snapshot.table;
    if (!table) throw new RangeError('a keyframe has no table');
    const body = codecs.body.read(input, from?.snapshot);
    const snapshot = { table, map, ...body, events: codecs.events.read(input, undefined) };
    this.#at = { codecs, epoch, sequence, snapshot };
    return snapshot;
  }
}

function readPreamble(input: BitReader): { codecs: Codecs; map: unknown } {
  const { version, fields, map } = readJson(input) as Preamble;
  if (version !== VERSION) throw new RangeError(`the stream has version ${version}, not ${VERSION}`);
  return { codecs: codecsFor(fields), map };
}

function writeJson(out: BitWriter, value: Preamble | Table): void {
  out.bytes(new TextEncoder().encode(JSON.stringify(value)));
}

function readJson(input: BitReader): unknown {
  return JSON.parse(new TextDecoder().decode(input.bytes()));
}

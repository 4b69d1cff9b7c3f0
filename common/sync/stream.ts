// The page's binary stream: a keyframe that explains itself, then numbered deltas.
//
//   bit       keyframe? Set, it also tells a frame from JSON, which starts below 0x80
//   11 bits   epoch: which encoder wrote it
//   12 bits   sequence number
//   keyframe: JSON of the format's version, the field tables and the map
//   bit       has the table changed? If so, its JSON
//   then the body (frame-body.ts)

import type { Table } from '#common/protocol/view.ts';
import { BitReader, BitWriter, MAX_VALUES } from './bits.ts';
import { BodyCodec, type StreamFields } from './frame-body.ts';
import { checkShape, isRecord } from './shape-check.ts';
import type { Snapshot } from './snapshot.ts';
import { weigh } from './weigh.ts';

export type { StreamFields };

/** Replays store this stream, so every released version of it must stay readable. */
const VERSION = 2;
const EPOCH_BITS = 11;
const SEQUENCE_BITS = 12;
export const HEADER_BYTES = (1 + EPOCH_BITS + SEQUENCE_BITS) / 8;
const SEQUENCES = 2 ** SEQUENCE_BITS;
/** Those of the shipped maps are under half of this. */
export const SMALL_KEYFRAME_BYTES = 24_000;

interface Preamble {
  readonly version: number;
  readonly fields: StreamFields;
  readonly map: unknown;
}

/** What the encoders of one game have in common. */
interface Shared {
  readonly codec: BodyCodec;
  /** A match's recorder and its feeds ask for the same step in turn, and only their headers differ. */
  last?: { readonly snapshot: Snapshot; readonly before: Snapshot | undefined; readonly frame: Uint8Array };
}

const shared = new WeakMap<StreamFields, Shared>();

export function isKeyframe(payload: Uint8Array): boolean {
  return (payload[0] ?? 0) >= 0x80;
}

export class StreamEncoder {
  readonly #fields: StreamFields;
  readonly #shared: Shared;
  readonly #epoch: number;
  readonly #out = new BitWriter();
  #sequence = 0;
  #latest: Snapshot;
  /** Kept, since a crowd may ask for it within one tick. Of large ones only the game's latest is, in `Shared`. */
  #keyframe: Uint8Array | undefined;
  #withoutEvents: Snapshot | undefined;

  /** Two encoders that one reader may meet need different epochs. */
  constructor(fields: StreamFields, epoch: number, first: Snapshot) {
    this.#fields = fields;
    this.#shared = shared.get(fields) ?? { codec: new BodyCodec(fields) };
    shared.set(fields, this.#shared);
    this.#epoch = epoch % 2 ** EPOCH_BITS;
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
    this.#keyframe = undefined;
    this.#withoutEvents = undefined;
  }

  /** Where the stream stands, for one reader to start from. Its events are past, and left out. */
  keyframe(): Uint8Array {
    this.#withoutEvents ??= { ...this.#latest, events: [] };
    const keyframe = this.#keyframe ?? this.#frame(this.#withoutEvents, undefined);
    if (keyframe.length <= SMALL_KEYFRAME_BYTES) this.#keyframe = keyframe;
    return keyframe;
  }

  #frame(snapshot: Snapshot, before: Snapshot | undefined): Uint8Array {
    const header = ((((before ? 0 : 1) << EPOCH_BITS) | this.#epoch) << SEQUENCE_BITS) | this.#sequence;
    const { last, codec } = this.#shared;
    if (last?.snapshot === snapshot && last.before === before) return withHeader(last.frame, header);

    // A writer keeps the room that it has once needed.
    const out = before ? this.#out : new BitWriter();
    out.bits(header, 8 * HEADER_BYTES);
    if (!before) writeJson(out, { version: VERSION, fields: this.#fields, map: snapshot.map });
    out.bit(snapshot.table !== before?.table);
    if (snapshot.table !== before?.table) writeJson(out, snapshot.table);
    codec.write(out, snapshot, before);
    const frame = out.finish();
    this.#shared.last = { snapshot, before, frame };
    return frame;
  }
}

function withHeader(frame: Uint8Array, header: number): Uint8Array {
  const copy = frame.slice();
  for (let at = 0; at < HEADER_BYTES; at++) copy[at] = header >> (8 * (HEADER_BYTES - 1 - at));
  return copy;
}

/** The same frame with its table and its map changed, where it has them. The body begins on a byte, and is not read. */
export function amendFrame(
  frame: Uint8Array,
  table: (was: Table) => Table,
  map = (was: unknown): unknown => was,
): Uint8Array {
  const [input, out] = [new BitReader(frame), new BitWriter()];
  const header = input.bits(8 * HEADER_BYTES);
  const preamble = isKeyframe(frame) ? (readJson(input) as object as Preamble) : undefined;
  if (!input.bit()) return frame;
  out.bits(header, 8 * HEADER_BYTES);
  if (preamble) writeJson(out, { ...preamble, map: map(preamble.map) });
  out.bit(true);
  writeJson(out, table(readJson(input) as object as Table));
  out.rest(input.rest());
  return out.finish();
}

interface Position {
  readonly codec: BodyCodec;
  readonly epoch: number;
  readonly sequence: number;
  readonly snapshot: Snapshot;
  /** The values built by every frame so far, and what that figure was when the state was last weighed. */
  readonly built: number;
  readonly weighedAt: number;
}

export class StreamDecoder {
  #at: Position | undefined;

  /** How many values it has built in all, which is the measure of its work. */
  get built(): number {
    return this.#at?.built ?? 0;
  }

  /** One that stands where this one does, and reads on by itself. */
  copy(): StreamDecoder {
    const copy = new StreamDecoder();
    copy.#at = this.#at;
    return copy;
  }

  /**
   * Gives `repeat` for a frame that was read already, and `gap` for one that cannot be read until
   * a keyframe has come. Throws a RangeError on a damaged frame, which changes nothing.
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

    const { codec, map } = from ? { codec: from.codec, map: from.snapshot.map } : readPreamble(input);
    const table = input.bit() ? (readJson(input) as object as Table) : from?.snapshot.table;
    if (!table) throw new RangeError('a keyframe has no table');
    const snapshot = { table, map, ...codec.read(input, from?.snapshot) };
    const built = this.built + input.values;
    let weighedAt = this.#at?.weighedAt ?? 0;
    // Each delta may add a frame's worth to the state. Weighing it this seldom costs no more than reading did.
    if (built - weighedAt > MAX_VALUES) {
      if (weigh([snapshot.acks, snapshot.state], MAX_VALUES) > MAX_VALUES)
        throw new RangeError(`the state has over ${MAX_VALUES} values`);
      weighedAt = built;
    }
    this.#at = { codec, epoch, sequence, snapshot, built, weighedAt };
    return snapshot;
  }
}

function readPreamble(input: BitReader): { codec: BodyCodec; map: unknown } {
  const { version, fields, map } = readJson(input);
  if (typeof version !== 'number') throw new RangeError('a keyframe has no version');
  if (version !== VERSION) throw new RangeError(`the stream has version ${version}, not ${VERSION}`);
  if (!isRecord(fields)) throw new RangeError('a keyframe has no field tables');
  const checked = { view: checkShape(fields.view), event: checkShape(fields.event) };
  return { codec: new BodyCodec(checked), map };
}

function writeJson(out: BitWriter, value: Preamble | Table): void {
  out.bytes(new TextEncoder().encode(JSON.stringify(value)));
}

function readJson(input: BitReader): Readonly<Record<string, unknown>> {
  const text = new TextDecoder().decode(input.bytes());
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new RangeError("a frame's JSON is not valid");
  }
  if (!isRecord(value)) throw new RangeError("a frame's JSON is no object");
  return value;
}

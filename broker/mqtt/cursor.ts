// Reads MQTT's data types from a packet, in turn.

import { isUtf8 } from 'node:buffer';
import { ProtocolError } from './reasons.ts';

/** Bytes that are not UTF-8 decode to the second. */
const SUSPECT = /[\0\ufffd]/;

export class Cursor {
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#at === this.#bytes.length;
  }

  byte(): number {
    return this.#bytes[this.#skip(1)] ?? 0;
  }

  uint16(): number {
    return (this.byte() << 8) | this.byte();
  }

  uint32(): number {
    return this.#bytes.readUInt32BE(this.#skip(4));
  }

  /** Seven bits a byte, lowest first, with the top bit set on all but the last. */
  varint(): number {
    for (let shift = 0, value = 0; shift < 28; shift += 7) {
      const byte = this.byte();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
    throw new ProtocolError('malformed', 'a length runs to more than four bytes');
  }

  take(length: number): Buffer {
    return this.#bytes.subarray(this.#skip(length), this.#at);
  }

  binary(): Buffer {
    return this.take(this.uint16());
  }

  text(): string {
    const length = this.uint16();
    const start = this.#skip(length);
    const text = length === 0 ? '' : this.#bytes.toString('utf8', start, this.#at);
    if (SUSPECT.test(text) && (text.includes('\0') || !isUtf8(this.#bytes.subarray(start, this.#at))))
      throw new ProtocolError('malformed', 'a string is not UTF-8, or holds a NUL');
    return text;
  }

  rest(): Buffer {
    return this.take(this.#bytes.length - this.#at);
  }

  /** Gives where it stood. */
  #skip(length: number): number {
    const start = this.#at;
    this.#at += length;
    if (this.#at > this.#bytes.length) throw new ProtocolError('malformed', 'a field is cut short');
    return start;
  }
}

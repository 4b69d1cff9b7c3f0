// Cuts a client's bytes into whole MQTT packets, however they arrive. The limit on their size is
// applied as soon as a header declares it.

import { MAX_PACKET_BYTES } from '#common/protocol/limits.ts';
import { because, type Reason } from './mqtt/reasons.ts';

// A header is one byte of type and flags, then the length of the rest: one to four bytes of seven
// bits each, lowest first, with the top bit set on all but the last.
const MAX_HEADER_BYTES = 5;

/** The size of the packet at the start of `bytes`: a number, a fault, or undefined if the header is cut short. */
function packetSize(bytes: Buffer): number | Reason | undefined {
  let declared = 0;
  for (let at = 1; at < MAX_HEADER_BYTES; at++) {
    const byte = bytes[at];
    if (byte === undefined) return undefined;
    declared += (byte & 0x7f) << (7 * (at - 1));
    if (declared > MAX_PACKET_BYTES)
      return because('tooLarge', `a packet may have ${MAX_PACKET_BYTES} bytes after its header`);
    if (byte < 0x80) return at + 1 + declared;
  }
  return because('malformed', 'a length runs to more than four bytes');
}

export class PacketSplitter {
  readonly #onPacket: (packet: Buffer) => void;
  #cutHeader: Buffer | undefined;
  #cutPacket: { readonly bytes: Buffer; filled: number } | undefined;

  constructor(onPacket: (packet: Buffer) => void) {
    this.#onPacket = onPacket;
  }

  /** Returns a fault if the connection must close. */
  feed(chunk: Buffer): Reason | undefined {
    let rest = this.#resume(chunk);
    while (rest.length > 0) {
      const size = packetSize(rest);
      if (typeof size === 'object') return size;
      if (size === undefined) {
        this.#cutHeader = rest;
        break;
      }
      // The usual case, for which no view need be made.
      if (size === rest.length) {
        this.#onPacket(rest);
        return;
      }
      if (size > rest.length) {
        const bytes = Buffer.allocUnsafe(size);
        this.#cutPacket = { bytes, filled: rest.copy(bytes) };
        break;
      }
      this.#onPacket(rest.subarray(0, size));
      rest = rest.subarray(size);
    }
    return undefined;
  }

  /** Continues what the last chunk cut short, and returns the bytes from the next header on. */
  #resume(chunk: Buffer): Buffer {
    const header = this.#cutHeader;
    this.#cutHeader = undefined;
    if (header) return Buffer.concat([header, chunk]);

    const packet = this.#cutPacket;
    if (!packet) return chunk;
    const taken = chunk.copy(packet.bytes, packet.filled);
    packet.filled += taken;
    if (packet.filled === packet.bytes.length) {
      this.#cutPacket = undefined;
      this.#onPacket(packet.bytes);
    }
    return chunk.subarray(taken);
  }
}

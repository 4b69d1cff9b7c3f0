// One session's messages between the front and a worker: each once, in order and of any size, over a bus
// that may lose any packet. Those that are sent in one turn arrive in one turn.
//
// A packet is a line of JSON, and then a piece of a JSON list of messages.

import { z } from 'zod';
import { readJson } from './protocol.ts';

/** Under 64 KiB, the least that a broker for Sala must carry. */
const PIECE_BYTES = 60_000;
const RESENT_AT_ONCE = 64;
/** A loss is assumed after this many pulses with nothing acknowledged. */
const RESEND_AFTER = 2;
const NEWLINE = 0x0a;

const header = z.object({
  session: z.string(),
  /** The number of pieces that the sender has had. */
  ack: z.int().min(0),
  /** From the front: the `at` of the worker's latest beat. */
  heard: z.number().optional(),
  piece: z.object({ number: z.int().min(0), last: z.boolean() }).optional(),
});

export type Packet = z.output<typeof header> & { readonly bytes: Uint8Array };

interface Piece {
  readonly number: number;
  readonly last: boolean;
  readonly bytes: Uint8Array;
}

export function readPacket(payload: Uint8Array): Packet | undefined {
  const end = payload.indexOf(NEWLINE);
  const { data } = header.safeParse(readJson(payload.subarray(0, Math.max(0, end))));
  return data && { ...data, bytes: payload.subarray(end + 1) };
}

export class Channel {
  readonly session: string;
  heard: number | undefined;

  readonly #publish: (packet: Uint8Array) => void;
  readonly #deliver: (message: unknown) => void;
  #unsent: string[] = [];
  #unacknowledged: Piece[] = [];
  #sent = 0;
  #idlePulses = 0;
  #received = 0;
  /** Pieces that came after one that was lost. */
  readonly #early = new Map<number, Piece>();
  #partial: Uint8Array[] = [];

  constructor(session: string, publish: (packet: Uint8Array) => void, deliver: (message: unknown) => void) {
    this.session = session;
    this.#publish = publish;
    this.#deliver = deliver;
  }

  send(message: object): void {
    if (this.#unsent.push(JSON.stringify(message)) === 1) queueMicrotask(() => this.flush());
  }

  /** Sends now what would have waited for the end of the turn. */
  flush(): void {
    if (this.#unsent.length === 0) return;
    const list = Buffer.from(`[${this.#unsent.join()}]`);
    this.#unsent = [];
    for (let from = 0; from < list.length; from += PIECE_BYTES) {
      const bytes = list.subarray(from, from + PIECE_BYTES);
      const piece = { number: this.#sent++, last: from + PIECE_BYTES >= list.length, bytes };
      this.#unacknowledged.push(piece);
      this.#put(piece);
    }
  }

  /** Call it at each beat. It acknowledges, and sends again what seems lost. */
  pulse(): void {
    this.#put();
    if (this.#unacknowledged.length === 0 || ++this.#idlePulses < RESEND_AFTER) return;
    this.#idlePulses = 0;
    for (const piece of this.#unacknowledged.slice(0, RESENT_AT_ONCE)) this.#put(piece);
  }

  receive({ session, ack, piece, bytes }: Packet): void {
    if (session !== this.session) return;
    const [oldest] = this.#unacknowledged;
    if (oldest && ack > oldest.number) {
      this.#unacknowledged = this.#unacknowledged.slice(ack - oldest.number);
      this.#idlePulses = 0;
    }
    if (piece && piece.number >= this.#received) this.#early.set(piece.number, { ...piece, bytes });
    for (let next = this.#early.get(this.#received); next; next = this.#early.get(this.#received)) {
      this.#early.delete(this.#received++);
      this.#partial.push(next.bytes);
      if (!next.last) continue;
      const list = readJson(Buffer.concat(this.#partial));
      this.#partial = [];
      for (const message of Array.isArray(list) ? list : [list]) this.#deliver(message);
    }
  }

  #put(sent?: Piece): void {
    const piece = sent && { number: sent.number, last: sent.last };
    const line = JSON.stringify({ session: this.session, ack: this.#received, heard: this.heard, piece });
    this.#publish(Buffer.concat([Buffer.from(`${line}\n`), ...(sent ? [sent.bytes] : [])]));
  }
}

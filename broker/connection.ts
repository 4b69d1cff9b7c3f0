// One client's link, as the stream that Aedes reads and writes. It lets in only whole packets of a
// bounded size, and never makes a writer wait: a client that stops reading is dropped instead.

import { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import { CLOSE_GRACE_MS, MAX_BACKLOG_BYTES, MAX_BACKLOG_PACKETS } from './limits.ts';
import { PacketSplitter } from './packet-splitter.ts';
import type { Transport } from './transport.ts';

export class Connection extends Duplex {
  /** Settles when the socket itself has closed, which may be after the stream. */
  readonly gone: Promise<void>;
  readonly #transport: Transport;
  readonly #log: Logger;
  readonly #splitter = new PacketSplitter((packet) => this.#take(packet));
  /** What came behind CONNECT, until `admit`. Null stands for the end of the stream. */
  #held: (Buffer | null)[] | undefined;
  #opened = false;
  #waitingPackets = 0;

  constructor(transport: Transport, log: Logger) {
    super();
    this.#transport = transport;
    this.#log = log;
    this.gone = new Promise((resolve) => {
      transport.listen({
        data: (chunk) => this.#read(chunk),
        fault: (reason) => this.#drop(reason),
        wrote: () => this.#checkBacklog(),
        closed: () => {
          // An end, and not a destroy: a client may send its last command and hang up at once.
          this.#take(null);
          resolve();
        },
      });
    });
  }

  /** Lets through the packets behind CONNECT. Aedes would cap them at 42, and could reorder them. */
  admit(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    this.#transport.resume();
    for (const packet of held) this.#take(packet);
  }

  /** Sends whole packets at once. */
  send(packets: Buffer): void {
    if (this.destroyed) return;
    this.#transport.send(packets);
    this.#checkBacklog();
  }

  override _read(): void {
    if (!this.#held) this.#transport.resume();
  }

  override _write(chunk: Buffer, _encoding: BufferEncoding, done: () => void): void {
    this.send(chunk);
    done();
  }

  /** Aedes writes a packet in corked pieces, each of which would be a frame and a system call. */
  override _writev(pieces: { chunk: Buffer }[], done: () => void): void {
    this.send(Buffer.concat(pieces.map(({ chunk }) => chunk)));
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    // Unread bytes would turn the close into a reset, which discards the last that was sent.
    this.#transport.resume();
    this.#transport.end();
    const deadline = setTimeout(() => this.#transport.destroy(), CLOSE_GRACE_MS);
    void this.gone.then(() => clearTimeout(deadline));
    done(error);
  }

  #read(chunk: Buffer): void {
    if (this.destroyed) return;
    const fault = this.#splitter.feed(chunk);
    if (fault) this.#drop(fault);
  }

  #take(packet: Buffer | null): void {
    if (this.#held) {
      this.#held.push(packet);
      this.#transport.pause();
      return;
    }
    if (!this.#opened) this.#held = [];
    this.#opened = true;
    if (!this.push(packet)) this.#transport.pause();
  }

  #checkBacklog(): void {
    const bytes = this.#transport.backlog();
    this.#waitingPackets = bytes === 0 ? 0 : this.#waitingPackets + 1;
    if (bytes > MAX_BACKLOG_BYTES || this.#waitingPackets > MAX_BACKLOG_PACKETS) {
      this.#drop('it stopped reading');
    }
  }

  #drop(reason: string): void {
    if (!this.destroyed) this.#log.warn(`Dropped the connection from ${this.#transport.address}: ${reason}.`);
    this.#transport.destroy();
    this.destroy();
  }
}

// One client's link. It lets in only whole packets of a bounded size and rate, each in its turn.

import type { Sender } from '#common/protocol/bus.ts';
import { type FairQueue, Lane } from './fair-queue.ts';
import type { Outgoing } from './fast-path.ts';
import { Keepalive } from './keepalive.ts';
import { CLOSE_GRACE_MS } from './limits.ts';
import { because, type Reason } from './mqtt/reasons.ts';
import { PacketSplitter } from './packet-splitter.ts';
import { SendBuffer } from './send-buffer.ts';
import { Throttle } from './throttle.ts';
import type { Bytes, Counts } from './traffic.ts';
import type { Transport } from './transport.ts';
import type { Warn } from './warnings.ts';

/** Each of a crowd that arrives together asks for little, but served at once they would hold up the ticks. */
const ARRIVAL_SECONDS = 2;
const STALLED = because('quotaExceeded', 'it stopped reading');

export interface ConnectionContext {
  readonly warn: Warn;
  readonly counts: Counts;
  readonly queue: FairQueue;
}

export interface PacketReader {
  /** While this is true it is given no packet. Call `wake` when that changes. */
  readonly waiting: boolean;
  read(packet: Buffer): void;
  /** It must close the connection, and may say why first. */
  end(reason: Reason): void;
  closed(): void;
}

export class Connection implements Sender {
  /** Settles when the socket has closed and all that it brought is served. */
  readonly gone: Promise<void>;
  readonly throttle = new Throttle(() => this.#paced());
  readonly keepalive = new Keepalive();

  readonly #transport: Transport;
  readonly #reader: PacketReader;
  readonly #warn: Warn;
  readonly #counts: Counts;
  readonly #sendBuffer: SendBuffer;
  readonly #splitter = new PacketSplitter((packet) => {
    this.#counts.packetsIn++;
    if (++this.#packetsRead === 2) this.#sendBuffer.gather();
    this.#lane.add(packet);
  });
  /** Packets that have yet to be served. A function stands for a fault, or for the end of the stream. */
  readonly #lane: Lane<Buffer | (() => void)>;
  #slowed = false;
  #faulty = false;
  #over = false;
  /** In the latest read. */
  #packetsRead = 0;

  constructor(transport: Transport, reader: PacketReader, { warn, counts, queue }: ConnectionContext) {
    this.#transport = transport;
    this.#reader = reader;
    this.#warn = warn;
    this.#counts = counts;
    this.#sendBuffer = new SendBuffer(transport, () => {
      transport.destroy();
      this.drop(STALLED);
    });
    this.#lane = new Lane(queue, {
      serve: (next) => (typeof next === 'function' ? next() : this.#over || reader.read(next)),
      blocked: () => !this.#over && reader.waiting,
      changed: () => this.#steerFlow(),
    });
    this.#lane.takeTurnsFor(ARRIVAL_SECONDS);
    this.gone = new Promise((resolve) => {
      transport.listen({
        data: (chunk) => this.#read(chunk),
        fault: (text) => this.#fault(because('malformed', text)),
        chatter: () => {
          if (!this.#over) this.throttle.count(1, 0);
          this.#sendBuffer.checkBacklog();
        },
        closed: () => {
          // In its turn, since a client may send its last command and hang up at once.
          this.#lane.add(() => {
            this.close();
            resolve();
          });
        },
      });
    });
  }

  get bytes(): Bytes {
    return this.#transport.bytes();
  }

  wake(): void {
    this.#lane.wake();
  }

  charge(ms: number): void {
    this.#lane.charge(ms);
  }

  send(outgoing: Outgoing): void {
    if (this.#over) return;
    this.#counts.packetsOut++;
    this.#sendBuffer.send(outgoing);
  }

  /** Ends it for something that the client did, which the host is told of. */
  drop(reason: Reason): void {
    if (this.#over) return;
    this.#counts.dropped++;
    this.#warn(`Dropped the connection from ${this.#transport.address}: ${reason.text}.`);
    this.#reader.end(reason);
  }

  close(): void {
    if (this.#over) return;
    this.#over = true;
    this.#reader.closed();
    this.#lane.wake();
    this.throttle.stop();
    this.keepalive.stop();
    this.#sendBuffer.flush();
    // Unread bytes would turn the close into a reset, which discards the last that was sent.
    this.#transport.resume();
    this.#transport.end();
    const deadline = setTimeout(() => this.#transport.destroy(), CLOSE_GRACE_MS);
    void this.gone.then(() => clearTimeout(deadline));
  }

  #read(chunk: Buffer): void {
    if (this.#over || this.#faulty) return;
    this.#packetsRead = 0;
    const fault = this.#splitter.feed(chunk);
    if (fault) this.#fault(fault);
    if (this.#over) return;
    const now = performance.now();
    if (this.#packetsRead > 0) this.keepalive.heardAt = now;
    // A read costs as much as a packet, even if it completes none.
    this.throttle.count(Math.max(1, this.#packetsRead), chunk.length, now);
  }

  /** Behind the packets before it, which may hold the CONNECT that says how to answer. */
  #fault(reason: Reason): void {
    if (this.#faulty) return;
    this.#faulty = true;
    this.#lane.add(() => this.drop(reason));
  }

  #paced(): void {
    if (!this.#slowed) {
      this.#counts.slowed++;
      this.#warn(`Slowed the connection from ${this.#transport.address}: it sends too much.`);
    }
    this.#slowed = true;
    this.#steerFlow();
  }

  #steerFlow(): void {
    if (this.#over) return;
    if (this.#lane.backedUp || this.throttle.resting) this.#transport.pause();
    else this.#transport.resume();
  }
}

// One client's link, as the stream that Aedes reads and writes. It lets in only whole packets of a
// bounded size and rate, each in its turn, and hands commands at QoS 0 straight on.

import { Duplex } from 'node:stream';
import type { Sender } from '#common/protocol/bus.ts';
import { type FairQueue, Lane } from './fair-queue.ts';
import { framed, type Outgoing, type Publish, readPublish } from './fast-path.ts';
import { Keepalive } from './keepalive.ts';
import { CLOSE_GRACE_MS } from './limits.ts';
import { PacketSplitter } from './packet-splitter.ts';
import { SendBuffer } from './send-buffer.ts';
import { Throttle } from './throttle.ts';
import type { Bytes, Counts } from './traffic.ts';
import type { Transport } from './transport.ts';
import type { Warn } from './warnings.ts';

/** False for a publish that is no command, which Aedes is then left to judge. */
export type Deliver = (from: Connection, publish: Publish) => boolean;

/** Aedes reads in one go all that it has been given, which would be out of turn. */
const MAX_LENT_BYTES = 1024;
/** Each of a crowd that arrives together asks for little, but served at once they would hold up the ticks. */
const ARRIVAL_SECONDS = 2;

export class Connection extends Duplex implements Sender {
  /** Settles when the socket has closed and all that it brought is served, which may be after the stream. */
  readonly gone: Promise<void>;
  readonly address: string;
  readonly throttle = new Throttle(() => this.#paced());
  readonly keepalive = new Keepalive();

  readonly #transport: Transport;
  readonly #deliver: Deliver;
  readonly #warn: Warn;
  readonly #counts: Counts;
  readonly #sendBuffer: SendBuffer;
  readonly #splitter = new PacketSplitter((packet) => {
    this.#counts.packetsIn++;
    if (++this.#packetsRead === 2) this.#sendBuffer.gather();
    this.#lane.add(packet);
  });
  #stage: 'new' | 'connecting' | 'admitted' = 'new';
  /** Packets that have yet to be served. The last of all is a function, for the end of the stream. */
  readonly #lane: Lane<Buffer | (() => void)>;
  /** Whether Aedes has more than it can read for now. */
  #congested = false;
  #slowed = false;
  // The stream knows these two as well, but keeps them in objects of its own, and every packet asks.
  #over = false;
  /** False only while Aedes is known to have read all that it was given. */
  #lent = false;
  /** In the latest read. */
  #packetsRead = 0;

  constructor(transport: Transport, deliver: Deliver, warn: Warn, counts: Counts, queue: FairQueue) {
    super({ readableHighWaterMark: MAX_LENT_BYTES });
    this.address = transport.address;
    this.#transport = transport;
    this.#deliver = deliver;
    this.#warn = warn;
    this.#counts = counts;
    this.#sendBuffer = new SendBuffer(transport, () => this.#drop('it stopped reading'));
    this.#lane = new Lane(queue, {
      serve: (next) => (typeof next === 'function' ? next() : this.#take(next)),
      blocked: () => !this.#over && (this.#stage === 'connecting' || this.#congested),
      changed: () => this.#steerFlow(),
    });
    this.#lane.takeTurnsFor(ARRIVAL_SECONDS);
    this.gone = new Promise((resolve) => {
      transport.listen({
        data: (chunk) => this.#read(chunk),
        fault: (reason) => this.#drop(reason),
        chatter: () => {
          if (!this.#over) this.throttle.count(1, 0);
          this.#sendBuffer.checkBacklog();
        },
        closed: () => {
          // An end, and not a destroy: a client may send its last command and hang up at once.
          this.#lane.add(() => {
            this.push(null);
            resolve();
          });
        },
      });
    });
  }

  get bytes(): Bytes {
    return this.#transport.bytes();
  }

  /** Lets through the packets behind CONNECT. Aedes would cap them at 42, and could reorder them. */
  admit(): void {
    this.#stage = 'admitted';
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

  override _read(): void {
    if (!this.#congested) return;
    this.#congested = false;
    this.#lane.wake();
  }

  /** Aedes writes a packet in corked pieces, each of which would be a frame and a system call. */
  override _writev(pieces: { chunk: Buffer }[], done: () => void): void {
    this.send(framed(pieces.map(({ chunk }) => chunk)));
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#over = true;
    this.#lane.wake();
    this.throttle.stop();
    this.keepalive.stop();
    this.#sendBuffer.flush();
    // Unread bytes would turn the close into a reset, which discards the last that was sent.
    this.#transport.resume();
    this.#transport.end();
    const deadline = setTimeout(() => this.#transport.destroy(), CLOSE_GRACE_MS);
    void this.gone.then(() => clearTimeout(deadline));
    done(error);
  }

  #read(chunk: Buffer): void {
    if (this.#over) return;
    this.#packetsRead = 0;
    const fault = this.#splitter.feed(chunk);
    if (fault) this.#drop(fault);
    if (this.#over) return;
    const now = performance.now();
    if (this.#packetsRead > 0) this.keepalive.heardAt = now;
    // A read costs as much as a packet, even if it completes none.
    this.throttle.count(Math.max(1, this.#packetsRead), chunk.length, now);
  }

  #take(packet: Buffer): void {
    if (this.#over) return;
    if (this.#stage === 'new') this.#stage = 'connecting';
    else if (this.#shortcut(packet)) return;
    this.#lent = true;
    this.#congested = !this.push(packet);
  }

  /** Only while Aedes has read all that it was given, so that a command overtakes nothing. */
  #shortcut(packet: Buffer): boolean {
    this.#lent &&= this.readableLength > 0;
    const publish = !this.#lent && readPublish(packet);
    return publish ? this.#deliver(this, publish) : false;
  }

  #paced(): void {
    if (!this.#slowed) {
      this.#counts.slowed++;
      this.#warn(`Slowed the connection from ${this.address}: it sends too much.`);
    }
    this.#slowed = true;
    this.#steerFlow();
  }

  #steerFlow(): void {
    if (this.#over) return;
    if (this.#lane.backedUp || this.throttle.resting) this.#transport.pause();
    else this.#transport.resume();
  }

  #drop(reason: string): void {
    if (!this.#over) {
      this.#counts.dropped++;
      this.#warn(`Dropped the connection from ${this.address}: ${reason}.`);
    }
    this.#transport.destroy();
    this.destroy();
  }
}

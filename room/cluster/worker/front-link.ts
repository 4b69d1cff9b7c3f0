// A worker's line to the front: its beats, its lease, and one session after another.

import type { Logger } from 'pino';
import type { Bus } from '#common/protocol/bus.ts';
import type { Clock } from '../../scheduler.ts';
import { Channel, readPacket } from '../channel.ts';
import { ORDERS, REPORTS, type Report, type ToFront } from '../messages.ts';
import { BEATS_A_SECOND, type Beat, clusterTopics, PROTOCOL, readBeat } from '../protocol.ts';
import { type Handlers, Rpc } from '../rpc.ts';
import { Lease } from './lease.ts';

/** After this much silence the worker stops waiting for the front, and makes do with what it knows. */
const FRONT_AWAY_MS = 2500;

export interface FrontLinkParts {
  readonly id: string;
  readonly build: string;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log: Logger;
  /** Milliseconds, which no pause stops. */
  time(): number;
  /** Its MQTT client id. */
  connection(): string | undefined;
  refused(reason: string): void;
}

export class FrontLink {
  readonly id: string;
  readonly lease: Lease;
  readonly front: ToFront;
  /** Whether the front has welcomed this worker, and has been heard lately. */
  present = false;

  readonly #parts: FrontLinkParts;
  readonly #hello: () => Report<'hello'>;
  readonly #stops: (() => void)[];
  readonly #pastSessions = new Set<string>();
  #channel: Channel | undefined;
  #welcomed = false;
  #heardAt = -Infinity;
  /** The latest beat that the present front has heard. */
  #granted = -Infinity;

  constructor(parts: FrontLinkParts, orders: Handlers<typeof ORDERS>, hello: () => Report<'hello'>) {
    const { id, bus, clock, log } = parts;
    this.id = id;
    this.#parts = parts;
    this.#hello = hello;
    this.lease = new Lease(parts.time);
    this.front = new Rpc({
      sends: REPORTS,
      receives: ORDERS,
      handlers: {
        ...orders,
        welcome: (body) => {
          orders.welcome(body);
          this.#welcomed = true;
          this.#confirm();
        },
      },
      send: (message) => this.#channel?.send(message),
      failed: (error) => log.error({ err: error }, 'A message from the front could not be handled.'),
    });
    this.#stops = [
      bus.subscribe(clusterTopics.beat(id), (_topic, payload) =>
        this.lease.echoed(readBeat(payload)?.at ?? -Infinity),
      ),
      bus.subscribe(clusterTopics.toWorker(id), (_topic, payload) => this.#receive(payload)),
      bus.subscribe(clusterTopics.refused(id), (_topic, reason) =>
        parts.refused(Buffer.from(reason).toString()),
      ),
      clock.every(BEATS_A_SECOND, () => this.#beat()),
    ];
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  #beat(): void {
    const { id, build, bus, clock, log, time, connection } = this.#parts;
    const beat: Beat = { protocol: PROTOCOL, build, at: time(), connection: connection() };
    bus.publish(clusterTopics.beat(id), JSON.stringify(beat));
    if (clock.now - this.#heardAt < FRONT_AWAY_MS) {
      this.#channel?.pulse();
      return;
    }
    this.front.abandon();
    if (!this.present) return;
    this.present = false;
    log.warn(this.lease.valid ? 'The front is away. The matches go on.' : 'Cut off: the matches hold still.');
  }

  #receive(payload: Uint8Array): void {
    const packet = readPacket(payload);
    if (!packet || this.#pastSessions.has(packet.session)) return;
    if (packet.session !== this.#channel?.session) this.#open(packet.session);
    this.#heardAt = this.#parts.clock.now;
    this.#granted = packet.heard ?? -Infinity;
    if (this.#welcomed) this.#confirm();
    this.#channel?.receive(packet);
  }

  #confirm(): void {
    this.lease.granted(this.#granted);
    if (this.present || !this.lease.valid) return;
    this.present = true;
    this.#parts.log.info(`Worker ${this.#parts.id} is working for the front.`);
  }

  #open(session: string): void {
    const { id, bus } = this.#parts;
    if (this.#channel) this.#pastSessions.add(this.#channel.session);
    this.#welcomed = false;
    this.present = false;
    this.#channel = new Channel(
      session,
      (packet) => bus.publish(clusterTopics.fromWorker(id), packet),
      (message) => this.front.receive(message),
    );
    this.front.tell('hello', this.#hello());
    this.front.restart();
  }
}

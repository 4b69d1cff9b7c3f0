// Which workers are alive. A worker's silence counts only while the front hears the echo of its own beats,
// so neither a broker that restarts nor a stall of the front makes anyone dead.

import type { Logger } from 'pino';
import type { Bus } from '#common/protocol/bus.ts';
import type { Clock } from '../../scheduler.ts';
import { readPacket } from '../channel.ts';
import type { REPORTS } from '../messages.ts';
import {
  BEATS_A_SECOND,
  type Beat,
  type ClusterOptions,
  clusterTopics,
  FRONT,
  PATIENCE_MS,
  PROTOCOL,
  readBeat,
  senderOf,
} from '../protocol.ts';
import type { Handlers } from '../rpc.ts';
import { WorkerLink } from './worker-link.ts';

/** A longer gap between two echoes is the front's own absence. */
const ABSENCE_MS = 1500;
/** After one, the workers have this much longer to come back. */
const GRACE_MS = 2000;

export interface MembershipParts extends ClusterOptions {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log: Logger;
}

export interface MembershipListener {
  handlersFor(link: WorkerLink): Handlers<typeof REPORTS>;
  /** Its lease has run out. Should it speak again, it is a new peer. */
  lost(link: WorkerLink): void;
}

export class Membership {
  readonly #parts: MembershipParts;
  readonly #listener: MembershipListener;
  readonly #links = new Map<string, WorkerLink>();
  #echoedAt = -Infinity;
  #lastRefused = '';

  constructor(parts: MembershipParts, listener: MembershipListener) {
    this.#parts = parts;
    this.#listener = listener;
  }

  get working(): WorkerLink[] {
    return [...this.#links.values()].filter(({ state }) => state === 'working');
  }

  /** A new one has the usual time in which to speak. */
  link(id: string): WorkerLink {
    const link =
      this.#links.get(id) ?? new WorkerLink(id, this.#parts.time(), this.#parts, this.#listener.handlersFor);
    this.#links.set(id, link);
    return link;
  }

  /** Returns the way to stop. */
  listen(): () => void {
    const { bus, clock, build, time } = this.#parts;
    const stops = [
      bus.subscribe(clusterTopics.beat('+'), (topic, payload) => {
        const [id, beat] = [senderOf(topic), readBeat(payload)];
        if (beat && id === FRONT) this.#echoed(beat);
        else if (beat) this.#heard(id, beat);
      }),
      bus.subscribe(clusterTopics.fromWorker('+'), (topic, payload) => {
        const packet = readPacket(payload);
        if (packet) this.#links.get(senderOf(topic))?.channel.receive(packet);
      }),
      clock.every(BEATS_A_SECOND, () => {
        const beat: Beat = { protocol: PROTOCOL, build, at: time() };
        if (this.#links.size > 0) bus.publish(clusterTopics.beat(FRONT), JSON.stringify(beat));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  #heard(id: string, { protocol, build, at, connection }: Beat): void {
    if (protocol !== PROTOCOL || build !== this.#parts.build) {
      this.#refuse(id, build);
      return;
    }
    const link = this.link(id);
    link.heardAt = Math.max(link.heardAt, this.#parts.time());
    link.connection = connection;
    link.channel.heard = at;
    link.channel.pulse();
  }

  #refuse(id: string, build: string): void {
    const { bus, log, build: own } = this.#parts;
    const reason = `its build is ${build}, and the front's is ${own}. Run one build of Sala everywhere, with the same games`;
    bus.publish(clusterTopics.refused(id), reason);
    if (id !== this.#lastRefused) log.warn(`Worker ${id} was refused: ${reason}.`);
    this.#lastRefused = id;
  }

  /** Whatever a worker sent well before that beat would have arrived before its echo. */
  #echoed({ at }: Beat): void {
    const now = this.#parts.time();
    const wasAbsent = now - this.#echoedAt > ABSENCE_MS;
    this.#echoedAt = now;
    for (const link of this.#links.values()) {
      if (wasAbsent) link.heardAt = now + GRACE_MS;
      if (Math.min(at, now) - link.heardAt <= PATIENCE_MS) continue;
      this.#links.delete(link.id);
      this.#listener.lost(link);
    }
  }
}

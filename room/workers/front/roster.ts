// Which workers are alive. A worker's silence counts only while the front hears the echo of its own beats,
// so neither a broker that restarts nor a stall of the front makes anyone dead.

import type { Logger } from 'pino';
import type { Bus } from '#common/protocol/bus.ts';
import type { Clock } from '../../scheduler.ts';
import { readPacket } from '../channel.ts';
import type { Handlers } from '../exchange.ts';
import type { REPORTS } from '../messages.ts';
import {
  BEATS_A_SECOND,
  type Beat,
  crewTopics,
  FRONT,
  PATIENCE_MS,
  PROTOCOL,
  readBeat,
  senderOf,
  type WorkerTerms,
} from '../terms.ts';
import { Peer } from './peer.ts';

/** A longer gap between two echoes is the front's own absence. */
const ABSENCE_MS = 1500;
/** After one, the workers have this much longer to come back. */
const GRACE_MS = 2000;

export interface RosterParts extends WorkerTerms {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log: Logger;
}

export interface RosterListener {
  handlersFor(peer: Peer): Handlers<typeof REPORTS>;
  /** Its lease has run out. Should it speak again, it is a new peer. */
  lost(peer: Peer): void;
}

export class Roster {
  readonly #parts: RosterParts;
  readonly #listener: RosterListener;
  readonly #peers = new Map<string, Peer>();
  #echoedAt = -Infinity;
  #lastRefused = '';

  constructor(parts: RosterParts, listener: RosterListener) {
    this.#parts = parts;
    this.#listener = listener;
  }

  get working(): Peer[] {
    return [...this.#peers.values()].filter(({ state }) => state === 'working');
  }

  /** A new one has the usual time in which to speak. */
  peer(id: string): Peer {
    const peer =
      this.#peers.get(id) ?? new Peer(id, this.#parts.time(), this.#parts, this.#listener.handlersFor);
    this.#peers.set(id, peer);
    return peer;
  }

  /** Returns the way to stop. */
  listen(): () => void {
    const { bus, clock, build, time } = this.#parts;
    const stops = [
      bus.subscribe(crewTopics.beat('+'), (topic, payload) => {
        const [id, beat] = [senderOf(topic), readBeat(payload)];
        if (beat && id === FRONT) this.#echoed(beat);
        else if (beat) this.#heard(id, beat);
      }),
      bus.subscribe(crewTopics.fromWorker('+'), (topic, payload) => {
        const packet = readPacket(payload);
        if (packet) this.#peers.get(senderOf(topic))?.channel.receive(packet);
      }),
      clock.every(BEATS_A_SECOND, () => {
        const beat: Beat = { protocol: PROTOCOL, build, at: time() };
        if (this.#peers.size > 0) bus.publish(crewTopics.beat(FRONT), JSON.stringify(beat));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  #heard(id: string, { protocol, build, at, connection }: Beat): void {
    if (protocol !== PROTOCOL || build !== this.#parts.build) return void this.#refuse(id, build);
    const peer = this.peer(id);
    peer.heardAt = Math.max(peer.heardAt, this.#parts.time());
    peer.connection = connection;
    peer.channel.heard = at;
    peer.channel.pulse();
  }

  #refuse(id: string, build: string): void {
    const { bus, log, build: own } = this.#parts;
    const reason = `its build is ${build}, and the front's is ${own}. Run one build of Sala everywhere`;
    bus.publish(crewTopics.refused(id), reason);
    if (id !== this.#lastRefused) log.warn(`Worker ${id} was refused: ${reason}.`);
    this.#lastRefused = id;
  }

  /** Whatever a worker sent well before that beat would have arrived before its echo. */
  #echoed({ at }: Beat): void {
    const now = this.#parts.time();
    const wasAbsent = now - this.#echoedAt > ABSENCE_MS;
    this.#echoedAt = now;
    for (const peer of this.#peers.values()) {
      if (wasAbsent) peer.heardAt = now + GRACE_MS;
      if (Math.min(at, now) - peer.heardAt <= PATIENCE_MS) continue;
      this.#peers.delete(peer.id);
      this.#listener.lost(peer);
    }
  }
}

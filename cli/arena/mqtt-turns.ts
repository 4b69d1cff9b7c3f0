// A program that joins with `lockstep: true`. Its commands stop at its own broker, and never reach the room.

import type { Bus, Reply } from '#common/protocol/bus.ts';
import { envelope } from '#common/protocol/commands.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import { type TurnClock, TurnTaker } from '../programs/turn-taker.ts';

export interface MqttTurnsSeat {
  readonly seat: number;
  readonly clock: TurnClock;
  warned(warning: string): void;
  /** The program has asked for lock-step. */
  declared(taker: TurnTaker): void;
}

export class MqttTurns {
  readonly #bus: Bus;
  readonly #seat: MqttTurnsSeat;
  #inbox: string | undefined;
  #joined: { readonly key: unknown; readonly taker: TurnTaker } | undefined;

  constructor(bus: Bus, seat: MqttTurnsSeat) {
    this.#bus = bus;
    this.#seat = seat;
  }

  get active(): boolean {
    return this.#joined !== undefined;
  }

  /** False for a command that is the room's. */
  take(address: MatchAddress, command: Readonly<Record<string, unknown>>, reply?: Reply): boolean {
    const {
      key,
      inbox,
      ref,
      secret: _secret,
      sole: _sole,
      maxBytes: _maxBytes,
      name: _name,
      ...fields
    } = command;
    const declares = !this.#joined && fields.type === 'join' && fields.lockstep === true;
    if (this.#joined && this.#joined.key !== key) return false;
    this.#inbox = envelope.inbox.safeParse(inbox ?? reply?.inbox).data ?? this.#inbox;
    if (!declares && !this.#joined) return false;

    const { seat, clock, warned, declared } = this.#seat;
    const taker = this.#joined?.taker ?? new TurnTaker((message) => this.#tell(message), clock, warned);
    this.#joined = { key, taker };
    if (fields.type === 'join') this.#tell({ type: 'joined', ...address, seat, ref }, reply);
    else if (fields.type === 'ping') this.#tell({ type: 'pong', ref }, reply);
    else if (fields.type === 'turn') taker.hear(JSON.stringify(fields));
    else if (fields.type === 'leave') taker.fail({ reason: 'left', message: 'left the match' });
    else if (fields.type !== 'ready')
      this.#tell(
        {
          type: 'error',
          code: 'bad_message',
          message: 'in lock-step, orders go in the commands of a turn',
          ref,
        },
        reply,
      );
    if (declares) declared(taker);
    return true;
  }

  #tell(message: object, reply?: Reply): void {
    const inbox = reply?.inbox ?? this.#inbox;
    if (inbox) this.#bus.publish(topics.inbox(inbox), JSON.stringify(message), reply);
  }
}

// A classic player's place in one match: its updates out, its actions in, and its readiness.

import { Follower } from '#common/client/follower.ts';
import type { Line } from '#common/client/line.ts';
import type { Table } from '#common/protocol/view.ts';
import type { Moment } from './changes.ts';
import { Controls } from './controls.ts';
import { updates } from './records.ts';
import type { Member, Relay } from './relay.ts';

export interface Occupant {
  tell(record: Uint8Array): void;
  /** False once the seat has turned out to be theirs no more. */
  confirmSeat(): boolean;
  unseated(): void;
}

export class Seat implements Member {
  readonly seat: number;
  readonly relay: Relay;
  readonly follower: Follower;

  readonly #occupant: Occupant;
  readonly #controls: Controls;
  #table: Table | undefined;
  /** The round whose start they have been told, until they are told its end. */
  #round: number | undefined;

  constructor(occupant: Occupant, line: Line, relay: Relay, seat: number) {
    this.seat = seat;
    this.relay = relay;
    this.#occupant = occupant;
    this.#controls = new Controls(seat);
    this.follower = new Follower(line, relay.address, seat, {
      frame: (frame) => relay.read(frame),
      ended: () => {
        this.#endRound();
        occupant.unseated();
      },
    });
    relay.add(this);
  }

  leave(): void {
    this.follower.stop();
    this.relay.remove(this);
  }

  /** Makes the next frame of play bring the whole State, as for a client that has started afresh. */
  forgetRound(): void {
    this.#round = undefined;
  }

  act(action: number): void {
    this.#controls.push(action);
    if (this.relay.latest) this.#steer(this.relay.latest);
  }

  /** Call it when the client speaks: a command at any other time would pass for a sign of life. */
  heard(): void {
    this.follower.beat();
    this.#getReady();
  }

  show(moment: Moment, changes: readonly Buffer[]): void {
    const { table, round } = moment;
    if (table !== this.#table) {
      this.#table = table;
      if (!this.#occupant.confirmSeat()) return;
      this.#getReady();
    }
    if (this.#round === round) for (const change of changes) this.#occupant.tell(change);
    // The format has no word for a pause, and the countdown after one must not pass for the round's end.
    if (table.resuming) return;
    if (table.phase !== 'playing') this.#endRound();
    else if (
      this.#round !== round &&
      this.relay.affordsState &&
      table.players.some(({ seat }) => seat === this.seat)
    ) {
      this.#round = round;
      this.#tellState(updates.matchStarted);
    }
    this.#steer(moment);
  }

  #endRound(): void {
    if (this.#round !== undefined) this.#tellState(updates.matchEnded);
    this.#round = undefined;
  }

  #tellState(update: (state: Buffer) => Buffer): void {
    const { state } = this.relay;
    if (state) this.#occupant.tell(update(state));
  }

  #steer(moment: Moment): void {
    for (const packet of this.#controls.due(moment)) this.follower.steer(packet);
  }

  #getReady(): void {
    const table = this.#table;
    const own = table?.players.find(({ seat }) => seat === this.seat);
    if (!table || !own?.connected || own.ready || table.phase === 'playing' || table.resuming) return;
    if (table.phase !== 'finished' || this.relay.rematchDue) this.follower.send({ type: 'ready' });
  }
}

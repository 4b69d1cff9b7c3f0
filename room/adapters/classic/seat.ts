// A classic player's place in one match: its updates out, its actions in, and its readiness.

import { Follower, type FrameOutcome } from '#common/client/follower.ts';
import type { Line } from '#common/client/line.ts';
import { sameMatch } from '#common/protocol/topics.ts';
import { StreamDecoder } from '#common/sync/stream.ts';
import { changesSince, type Moment, playersIn } from './changes.ts';
import { Controls } from './controls.ts';
import type { Party } from './party.ts';
import { state, updates } from './records.ts';

export interface Occupant {
  tell(record: Uint8Array): void;
  /** False once the seat has turned out to be theirs no more. */
  confirmSeat(): boolean;
  unseated(): void;
}

export class Seat {
  readonly seat: number;
  readonly party: Party;
  readonly follower: Follower;

  readonly #occupant: Occupant;
  readonly #controls: Controls;
  readonly #decoder = new StreamDecoder();
  /** Those who have left stay in the round's State, though not at the table. */
  readonly #names = new Map<number, string>();
  #latest: Moment | undefined;
  /** The round whose start they have been told, until they are told its end. */
  #round: number | undefined;

  constructor(occupant: Occupant, line: Line, party: Party, seat: number) {
    this.seat = seat;
    this.party = party;
    this.#occupant = occupant;
    this.#controls = new Controls(seat);
    this.follower = new Follower(line, party.address, seat, {
      frame: (frame) => this.#read(frame),
      ended: () => {
        this.#endRound();
        occupant.unseated();
      },
    });
    party.add(this);
  }

  leave(): void {
    this.follower.stop();
    this.party.remove(this);
  }

  /** Makes the next frame of play bring the whole State, as for a client that has started afresh. */
  forgetRound(): void {
    this.#round = undefined;
  }

  act(action: number): void {
    this.#controls.push(action);
    if (this.#latest) this.#steer(this.#latest);
  }

  /** Call it when the client speaks: a command at any other time would pass for a sign of life. */
  heard(): void {
    this.follower.beat();
    this.#getReady();
  }

  #read(frame: Uint8Array): FrameOutcome {
    const decoded = this.#decoder.decode(frame);
    if (decoded === 'gap') return 'gap';
    if (decoded === 'repeat' || !sameMatch(decoded.table, this.party.address)) return 'skipped';
    const before = this.#latest;
    this.#latest = decoded as Moment;
    this.#show(this.#latest, before);
    return 'read';
  }

  #show(moment: Moment, before: Moment | undefined): void {
    const { table, round } = moment;
    if (table !== before?.table) {
      this.party.note(table);
      for (const { seat, name } of table.players) this.#names.set(seat, name);
      if (!this.#occupant.confirmSeat()) return;
      this.#getReady();
    }
    if (this.#round === round && before?.round === round && before.tick !== moment.tick)
      for (const change of changesSince(before.state, moment, this.#names)) this.#occupant.tell(change);
    // The format has no word for a pause, and the countdown after one must not pass for the round's end.
    if (table.resuming) return;
    if (table.phase !== 'playing') this.#endRound();
    else if (
      this.#round !== round &&
      this.party.affordsState &&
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
    const latest = this.#latest;
    if (!latest) return;
    const record = state(playersIn(latest, this.#names), latest.map, latest.state);
    this.#occupant.tell(update(this.party.paidFor(record)));
  }

  #steer(moment: Moment): void {
    for (const packet of this.#controls.due(moment)) this.follower.steer(packet);
  }

  #getReady(): void {
    const table = this.#latest?.table;
    const own = table?.players.find(({ seat }) => seat === this.seat);
    if (!table || !own?.connected || own.ready || table.phase === 'playing' || table.resuming) return;
    if (table.phase !== 'finished' || this.party.rematchDue(table)) this.follower.send({ type: 'ready' });
  }
}

// Turns the frames of a followed match into the visit that a page shows.

import { computed, type Signal, signal } from '@preact/signals-core';
import type { Refusal } from '../protocol/refusals.ts';
import { type MatchAddress, sameMatch } from '../protocol/topics.ts';
import type { Mark } from '../protocol/view.ts';
import type { Snapshot } from '../sync/snapshot.ts';
import { StreamDecoder } from '../sync/stream.ts';
import { Follower, type FrameOutcome } from './follower.ts';
import type { Line } from './line.ts';
import type { Visit } from './visit.ts';

export class LiveVisit {
  readonly follower: Follower;
  /** Null until the first keyframe. */
  readonly visit = signal<Visit | null>(null);

  readonly #line: Line;
  readonly #refusal = signal<Refusal | null>(null);
  readonly #mark = signal<Mark | null>(null);
  readonly #decoder = new StreamDecoder();
  #snapshot: Signal<Snapshot> | undefined;
  /** Of a backlog, all that will be shown: the last result in it, and its newest frame. */
  #held: { result?: Snapshot; newest: Snapshot } | undefined;

  constructor(line: Line, address: MatchAddress, seat: number | null, ended: (reason: string) => void) {
    this.#line = line;
    this.follower = new Follower(line, address, seat, {
      frame: (frame) => this.#read(frame),
      answered: (answer) => {
        if (answer.type === 'mark') this.#mark.value = answer;
        if (answer.type !== 'error') return;
        const { code, message } = answer;
        if (code === 'no_such_match' || code === 'not_seated') ended(code);
        // A held round shows in its table.
        else if (code !== 'server_busy' || !this.#snapshot?.peek().table.held)
          this.#refusal.value = { code, message };
      },
      ended,
    });
  }

  #read(frame: Uint8Array): FrameOutcome {
    const decoded = this.#decoder.decode(frame);
    if (decoded === 'gap') return 'gap';
    // The keyframe of a match that was left a moment ago may still have been on its way.
    if (decoded === 'repeat' || !sameMatch(decoded.table, this.follower.address)) return 'skipped';
    const { backlog } = this.#line;
    if (backlog) {
      this.#hold(decoded, backlog);
    } else {
      this.#release();
      this.#show(decoded);
    }
    return 'read';
  }

  /** Shown one by one, old frames would be a fast-forward, and their events a burst of sounds. */
  #hold(snapshot: Snapshot, backlog: Promise<unknown>): void {
    if (!this.#held) void backlog.then(() => this.#release());
    const newest = { ...snapshot, events: [] };
    this.#held = { result: newest.table.phase === 'finished' ? newest : this.#held?.result, newest };
  }

  #release(): void {
    const held = this.#held;
    this.#held = undefined;
    if (!held || this.follower.stopped) return;
    if (held.result) this.#show(held.result);
    this.#show(held.newest);
  }

  #show(latest: Snapshot): void {
    if (this.#snapshot) {
      this.#snapshot.value = latest;
      return;
    }
    const { follower } = this;
    const snapshot = signal(latest);
    this.#snapshot = snapshot;
    this.visit.value = {
      address: follower.address,
      seat: follower.seat,
      snapshot,
      table: computed(() => snapshot.value.table),
      refusal: this.#refusal,
      mark: this.#mark,
      send: (command) => follower.send(command),
      steer: (packet) => follower.steer(packet),
      roundTrip: this.#line.roundTrip,
    };
  }
}

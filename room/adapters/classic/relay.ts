// One match's live stream, decoded and turned into records once for all its classic players.

import type { FrameOutcome } from '#common/client/follower.ts';
import { FEED_BYTES_A_SECOND } from '#common/protocol/limits.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { StreamDecoder } from '#common/sync/stream.ts';
import type { AdapterParts } from '../adapter.ts';
import { changesSince, type Moment, playersIn } from './changes.ts';
import { state } from './records.ts';

/** How long a result stands before classic players who are alone with it play again. */
const RESULT_MS = 5000;

export interface Member {
  readonly seat: number;
  show(moment: Moment, changes: readonly Buffer[]): void;
}

export class Relay {
  readonly address: MatchAddress;
  latest: Moment | undefined;

  readonly #parts: AdapterParts;
  readonly #deserted: () => void;
  readonly #members = new Set<Member>();
  readonly #decoder = new StreamDecoder();
  /** Those who have left stay in the round's State, though not at the table. */
  readonly #names = new Map<number, string>();
  /** Every member hands over each frame. */
  #lastFrame: Uint8Array | undefined;
  #phaseSince = 0;
  #state: Buffer | undefined;
  #nextStateAt = 0;

  constructor(parts: AdapterParts, address: MatchAddress, deserted: () => void) {
    this.#parts = parts;
    this.address = address;
    this.#deserted = deserted;
  }

  add(member: Member): void {
    this.#members.add(member);
  }

  remove(member: Member): void {
    if (this.#members.delete(member) && this.#members.size === 0) this.#deserted();
  }

  read(frame: Uint8Array): FrameOutcome {
    if (frame === this.#lastFrame) return 'read';
    const decoded = this.#decoder.decode(frame);
    if (decoded === 'gap') return 'gap';
    if (decoded === 'repeat' || !sameMatch(decoded.table, this.address)) return 'skipped';
    const [before, now] = [this.latest, decoded as Moment];
    this.latest = now;
    this.#lastFrame = frame;
    this.#state = undefined;
    if (now.table.phase !== before?.table.phase) this.#phaseSince = this.#parts.clock.now;
    if (now.table !== before?.table)
      for (const { seat, name } of now.table.players) this.#names.set(seat, name);

    const played = before?.round === now.round && before.tick < now.tick;
    const changes = played ? changesSince(before.state, now, this.#names) : [];
    for (const member of this.#members) member.show(now, changes);
    return 'read';
  }

  /** The State record of the latest moment. */
  get state(): Buffer | undefined {
    const { latest } = this;
    if (this.#state || !latest) return this.#state;
    this.#state = state(playersIn(latest, this.#names), latest.map, latest.state);
    this.#nextStateAt = this.#parts.clock.now + (1000 * this.#state.length) / FEED_BYTES_A_SECOND;
    return this.#state;
  }

  /** Whether another State is within the budget. A client can ask for one at will, by joining again. */
  get affordsState(): boolean {
    return this.#state !== undefined || this.#parts.clock.now >= this.#nextStateAt;
  }

  /** Being ready takes the result off everyone's screen, so where others sit, it is left to them. */
  get rematchDue(): boolean {
    const classic = new Set([...this.#members].map(({ seat }) => seat));
    const others = this.latest?.table.players.some(
      ({ seat, bot, connected }) => !bot && !(connected && classic.has(seat)),
    );
    return !others && this.#parts.clock.now - this.#phaseSince >= RESULT_MS;
  }
}

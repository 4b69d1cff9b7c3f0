// The classic players of one match, and what they decide and may cost together.

import { FEED_BYTES_A_SECOND } from '#common/protocol/limits.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Table } from '#common/protocol/view.ts';
import type { AdapterParts } from '../adapter.ts';

/** How long a result stands before classic players who are alone with it play again. */
const MOVE_ON_MS = 5000;

export class Party {
  readonly address: MatchAddress;

  readonly #clock: AdapterParts['clock'];
  readonly #deserted: () => void;
  readonly #members = new Set<{ readonly seat: number }>();
  #phase = { name: '', since: 0 };
  /** When the last State was sent, and when the next may be. */
  #state = { at: 0, next: 0 };

  constructor({ clock }: AdapterParts, address: MatchAddress, deserted: () => void) {
    this.#clock = clock;
    this.address = address;
    this.#deserted = deserted;
  }

  add(member: { readonly seat: number }): void {
    this.#members.add(member);
  }

  remove(member: { readonly seat: number }): void {
    if (this.#members.delete(member) && this.#members.size === 0) this.#deserted();
  }

  note({ phase }: Table): void {
    if (phase !== this.#phase.name) this.#phase = { name: phase, since: this.#clock.now };
  }

  /** Whether another State is within the budget. A client can ask for one at will, by joining again. */
  get affordsState(): boolean {
    return this.#clock.now === this.#state.at || this.#clock.now >= this.#state.next;
  }

  paidFor(state: Buffer): Buffer {
    const { now } = this.#clock;
    this.#state = { at: now, next: now + (1000 * state.length) / FEED_BYTES_A_SECOND };
    return state;
  }

  /** Being ready takes the result off everyone's screen, so where others sit, it is left to them. */
  rematchDue({ players }: Table): boolean {
    const classic = new Set([...this.#members].map(({ seat }) => seat));
    const others = players.some(({ seat, bot, connected }) => !bot && !(connected && classic.has(seat)));
    return !others && this.#clock.now - this.#phase.since >= MOVE_ON_MS;
  }
}

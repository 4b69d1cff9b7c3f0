// All that anyone may know of a match: the `players` and `new_player` topics, and the watch stream.
// A game may have its play held back, so that watching is no way to cheat.

import type { Game } from '#common/game/contract.ts';
import type { Seat } from '#common/match/seating.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { MatchView, NewPlayer } from '#common/protocol/view.ts';
import { matchView, type Snapshot } from '#common/sync/snapshot.ts';
import { Audience } from './audience.ts';

export class PublicFeed {
  readonly #bus: Bus;
  readonly #game: Game;
  readonly #address: MatchAddress;
  readonly #watchTopics: readonly [string];
  readonly #audience: Audience;
  /** Oldest first. What follows a held snapshot waits behind it. */
  readonly #held: { readonly snapshot: Snapshot; readonly until: number }[] = [];
  #newest: Snapshot;
  #newcomers: Seat[] = [];

  constructor(bus: Bus, game: Game, address: MatchAddress, first: Snapshot) {
    this.#bus = bus;
    this.#game = game;
    this.#address = address;
    this.#watchTopics = [topics.watchStream(address)];
    this.#audience = new Audience(bus, game, first);
    this.#newest = first;
  }

  keyframe(): Uint8Array {
    return this.#audience.keyframe();
  }

  /** It goes out with the next tick, whose preview has the newcomer in it. */
  announce(seat: Seat): void {
    this.#newcomers.push(seat);
  }

  tick(live: Snapshot, now: number): void {
    if (live !== this.#newest) {
      const delay = live.table.phase === 'playing' ? (this.#game.publicDelay?.(live.table.settings) ?? 0) : 0;
      this.#held.push({ snapshot: live, until: now + 1000 * delay });
      this.#newest = live;
    }

    const early = this.#held.findIndex(({ until }) => until > now + 1);
    const due = this.#held.splice(0, early < 0 ? this.#held.length : early);
    if (due.length === 0) this.#show(this.#audience.latest);
    for (const { snapshot } of due) this.#show(snapshot);

    for (const { seat, name } of this.#newcomers) {
      const news: NewPlayer = { match: this.#address.match, seat, name, state: this.#audience.latest.state };
      this.#bus.publish(topics.newPlayer(this.#address), JSON.stringify(news));
    }
    this.#newcomers = [];
  }

  /** An empty frame tells the spectators that the match is gone. After a fault, so does a last view. */
  close(failed: boolean): void {
    this.#bus.publish(this.#watchTopics[0], new Uint8Array());
    if (!failed) return;
    const last: MatchView = { ...matchView(this.#audience.latest), failed };
    this.#bus.publish(topics.players(this.#address), JSON.stringify(last));
  }

  #show(snapshot: Snapshot): void {
    if (!this.#audience.show(snapshot, this.#watchTopics)) return;
    const topic = topics.players(this.#address);
    if (this.#bus.mayHaveListeners(topic)) this.#bus.publish(topic, JSON.stringify(matchView(snapshot)));
  }
}

// All that anyone may know of a match: the `players` and `new_player` topics, and the watch stream.
// A game may have its play held back, so that watching is no way to cheat.

import type { Game } from '#common/game/contract.ts';
import type { PlayerId, Seat } from '#common/match/seating.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { MatchView, NewPlayer, Table } from '#common/protocol/view.ts';
import { matchView, type Snapshot } from '#common/sync/snapshot.ts';
import { ByteBudget } from './byte-budget.ts';
import { DelayLine } from './delay-line.ts';
import { type PublisherServices, SnapshotPublisher } from './snapshot-publisher.ts';
import { stateJson } from './state-json.ts';

export class PublicFeed {
  readonly #bus: Bus;
  readonly #game: Game;
  readonly #address: MatchAddress;
  readonly #watchTopics: readonly [string];
  readonly #publisher: SnapshotPublisher;
  readonly #delayLine: DelayLine;
  readonly #newcomersBudget: ByteBudget;
  #newcomers: Seat[] = [];

  constructor(services: PublisherServices, game: Game, address: MatchAddress, first: Snapshot) {
    this.#bus = services.bus;
    this.#game = game;
    this.#address = address;
    this.#watchTopics = [topics.watchStream(address)];
    this.#publisher = new SnapshotPublisher(services, game, first);
    this.#delayLine = new DelayLine(game.fields.view, first);
    this.#newcomersBudget = new ByteBudget(game.tickRate);
  }

  sendKeyframe(player: PlayerId): void {
    this.#publisher.sendKeyframe(player);
  }

  /** It goes out with the next tick, whose preview has the newcomer in it, or later if the state is large. */
  announce(seat: Seat): void {
    this.#newcomers.push(seat);
  }

  /** Changes the tables that are being held back. */
  amend(change: (table: Table) => Table): void {
    this.#delayLine.amend(change);
  }

  tick(live: Snapshot, now: number): void {
    const delay = live.table.phase === 'playing' ? (this.#game.publicDelay?.(live.table.settings) ?? 0) : 0;
    this.#delayLine.hold(live, now, 1000 * delay);
    const due = this.#delayLine.release(now);
    if (due.length === 0) this.#show(this.#publisher.latest);
    for (const snapshot of due) this.#show(snapshot);

    this.#newcomersBudget.tick();
    if (this.#newcomers.length > 0) this.#announceNewcomers();
  }

  /** An empty frame tells the spectators that the match is gone. After a fault, so does a last view. */
  close(failed: boolean): void {
    this.#bus.publish(this.#watchTopics[0], new Uint8Array());
    if (!failed) return;
    const last: MatchView = { ...matchView(this.#publisher.latest), failed };
    this.#bus.publish(topics.players(this.#address), JSON.stringify(last));
  }

  #show(snapshot: Snapshot): void {
    if (!this.#publisher.show(snapshot, this.#watchTopics)) return;
    const topic = topics.players(this.#address);
    if (!this.#bus.mayHaveListeners(topic)) return;
    const view = stateJson(matchView(snapshot), snapshot);
    this.#publisher.charge(view.length);
    this.#bus.publish(topic, view);
  }

  #announceNewcomers(): void {
    const topic = topics.newPlayer(this.#address);
    const newcomers = this.#bus.mayHaveListeners(topic) ? this.#newcomers : [];
    const { latest } = this.#publisher;
    while (this.#newcomersBudget.available) {
      const next = newcomers.shift();
      if (!next) break;
      const news: NewPlayer = {
        match: this.#address.match,
        seat: next.seat,
        name: next.name,
        state: latest.state,
      };
      const message = stateJson(news, latest);
      this.#newcomersBudget.spend(message.length);
      this.#bus.publish(topic, message);
    }
    // Of those who still wait, one whose seat has been taken again has gone.
    this.#newcomers = newcomers.filter((one) => one === newcomers.findLast(({ seat }) => seat === one.seat));
  }
}

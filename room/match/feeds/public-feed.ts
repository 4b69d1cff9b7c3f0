// All that anyone may know of a match: the `players` and `new_player` topics, and the watch stream.
// So that watching is no way to cheat, a game's play is held back, or else has its secrets taken out.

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
  #live: Snapshot;
  #tickedAt = 0;
  /** The milliseconds for which rounds have stood still. They do not count toward the delay. */
  #stood = 0;

  constructor(services: PublisherServices, game: Game, address: MatchAddress, first: Snapshot) {
    this.#bus = services.bus;
    this.#game = game;
    this.#address = address;
    this.#watchTopics = [topics.watchStream(address)];
    this.#live = first;
    this.#publisher = new SnapshotPublisher(services, game, this.#screened(first));
    this.#delayLine = new DelayLine(game.fields.view, this.latest);
    this.#newcomersBudget = new ByteBudget(game.tickRate);
  }

  get latest(): Snapshot {
    return this.#publisher.latest;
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
    const { table } = live;
    const delay = this.#game.publicDelay?.(table.settings) ?? 0;
    const standing = delay > 0 && (table.resuming || (table.paused === true && table.phase === 'playing'));
    if (standing) {
      this.#stood += now - this.#tickedAt;
      this.#show(table === this.latest.table ? this.latest : { ...this.latest, table, events: [] });
    } else {
      const held = table.phase === 'playing' ? 1000 * delay : 0;
      if (live !== this.#live)
        this.#delayLine.hold(held > 0 ? live : this.#screened(live), now - this.#stood, held);
      const due = this.#delayLine.release(now - this.#stood);
      if (due.length === 0) this.#show(this.latest);
      for (const snapshot of due) this.#show(snapshot);
    }
    this.#live = live;
    this.#tickedAt = now;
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

  /** As it may be shown at once. */
  #screened(snapshot: Snapshot): Snapshot {
    const { sight } = this.#game;
    const { settings, phase } = snapshot.table;
    if (!sight?.hides(settings) || phase === 'finished') return snapshot;
    const { state, events } = sight.spectator({ ...snapshot, settings });
    return { ...snapshot, state, events, acks: [] };
  }

  #show(snapshot: Snapshot): void {
    if (!this.#publisher.show(snapshot, this.#watchTopics)) return;
    const topic = topics.players(this.#address);
    if (!this.#bus.mayHaveListeners(topic)) return;
    const view = stateJson(matchView(snapshot));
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
      const message = stateJson(news);
      this.#newcomersBudget.spend(message.length);
      this.#bus.publish(topic, message);
    }
    // Of those who still wait, one whose seat has been taken again has gone.
    this.#newcomers = newcomers.filter((one) => one === newcomers.findLast(({ seat }) => seat === one.seat));
  }
}

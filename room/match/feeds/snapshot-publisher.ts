// Carries one series of snapshots to those who follow it, in both encodings. Each is built only
// while someone may be listening, and within a budget, whatever the size of the map.

import { randomInt } from 'node:crypto';
import type { Game } from '#common/game/contract.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { isKeyframe, StreamEncoder } from '#common/sync/stream.ts';
import type { MatchServices } from '../services.ts';
import { ByteBudget } from './byte-budget.ts';
import { KeyframeTurns } from './keyframe-turns.ts';

const VIEWS_A_SECOND = 10;
/** Out of play. A little under a second, so that no second passes without one. */
const IDLE_SECONDS = 0.8;
/** A player can start and stop a countdown at will, so over budget that is told only this often. */
const COUNTDOWN_NEWS_SECONDS = 2;

export type PublisherServices = Pick<MatchServices, 'bus' | 'clock' | 'tell'>;

export class SnapshotPublisher {
  readonly #services: PublisherServices;
  readonly #tickRate: number;
  readonly #sleeps: boolean;
  readonly #encoder: StreamEncoder;
  readonly #budget: ByteBudget;
  readonly #turns = new KeyframeTurns();
  /** Those who wait for a keyframe, in the order in which they asked. */
  readonly #waiting = new Set<PlayerId>();
  #latest: Snapshot;
  /** Where the stream stands. It trails `latest` only while a new map waits for its turn. */
  #streamed: Snapshot;
  /** What the last JSON view showed. */
  #viewed: Pick<Snapshot, 'table' | 'round' | 'tick'>;
  #ticksSinceView = 0;

  constructor(services: PublisherServices, game: Game, first: Snapshot) {
    this.#services = services;
    this.#tickRate = game.tickRate;
    this.#sleeps = game.sleep !== undefined;
    this.#encoder = new StreamEncoder(game.fields, randomInt(2 ** 32), first);
    this.#budget = new ByteBudget(game.tickRate);
    this.#latest = first;
    this.#streamed = first;
    this.#viewed = { table: first.table, round: first.round, tick: first.tick };
  }

  get latest(): Snapshot {
    return this.#latest;
  }

  /** To the player's inbox: at once, or on a large map when its turn comes. */
  sendKeyframe(player: PlayerId): void {
    this.#waiting.add(player);
    this.#serveKeyframes();
  }

  cancelKeyframe(player: PlayerId): void {
    this.#waiting.delete(player);
  }

  /** Call it on every tick. It sends the stream's frame, and says whether a JSON view is due. */
  show(snapshot: Snapshot, streamTopics: readonly string[]): boolean {
    this.#latest = snapshot;
    if (snapshot !== this.#streamed) this.#stream(snapshot, streamTopics);
    if (this.#waiting.size > 0) this.#serveKeyframes();

    this.#budget.tick();
    this.#ticksSinceView++;
    if (!this.#isViewDue(snapshot)) return false;
    this.#ticksSinceView = 0;
    this.#viewed = { table: snapshot.table, round: snapshot.round, tick: snapshot.tick };
    return true;
  }

  /** Counts what one watcher was sent of a view that was due. */
  charge(bytes: number): void {
    this.#budget.spend(bytes);
  }

  #isViewDue({ table, round, tick }: Snapshot): boolean {
    const { phase } = table;
    const waited = (seconds: number): boolean => this.#ticksSinceView >= Math.round(seconds * this.#tickRate);
    if (phase !== this.#viewed.table.phase) {
      return (
        this.#budget.available ||
        phase === 'playing' ||
        phase === 'finished' ||
        waited(COUNTDOWN_NEWS_SECONDS)
      );
    }
    if (!this.#budget.available) return false;
    if (phase === 'playing' && (!this.#sleeps || tick !== this.#viewed.tick))
      return waited(1 / VIEWS_A_SECOND);
    return table !== this.#viewed.table || round !== this.#viewed.round || waited(IDLE_SECONDS);
  }

  #stream(snapshot: Snapshot, topics: readonly string[]): void {
    const { bus, clock } = this.#services;
    const heard = topics.some((topic) => bus.mayHaveListeners(topic));
    const needsKeyframe = heard && snapshot.map !== this.#streamed.map;
    if (needsKeyframe && !this.#turns.take(snapshot.map, clock.now)) return;
    this.#streamed = snapshot;
    if (!heard) {
      this.#encoder.skip(snapshot);
      return;
    }
    const frame = this.#encoder.encode(snapshot);
    if (isKeyframe(frame)) this.#turns.sent(snapshot.map, frame);
    for (const topic of topics) bus.publish(topic, frame);
  }

  #serveKeyframes(): void {
    const { map } = this.#streamed;
    for (const player of this.#waiting) {
      if (map !== this.#latest.map || !this.#turns.take(map, this.#services.clock.now)) return;
      this.#waiting.delete(player);
      const keyframe = this.#encoder.keyframe();
      this.#turns.sent(map, keyframe);
      this.#services.tell(player, keyframe);
    }
  }
}

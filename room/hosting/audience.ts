// Carries one series of snapshots to those who follow it, in both encodings. Each is built only
// while someone may be listening.

import { randomInt } from 'node:crypto';
import type { Game } from '#common/game/contract.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamEncoder } from '#common/sync/stream.ts';

const VIEWS_A_SECOND = 10;
/** Out of play. A little under a second, so that no second passes without one. */
const IDLE_SECONDS = 0.8;

export class Audience {
  readonly #bus: Bus;
  readonly #tickRate: number;
  readonly #encoder: StreamEncoder;
  #latest: Snapshot;
  #ticksSinceView = 0;

  constructor(bus: Bus, game: Game, first: Snapshot) {
    this.#bus = bus;
    this.#tickRate = game.tickRate;
    this.#encoder = new StreamEncoder(game.fields, randomInt(2 ** 32), first);
    this.#latest = first;
  }

  get latest(): Snapshot {
    return this.#latest;
  }

  keyframe(): Uint8Array {
    return this.#encoder.keyframe();
  }

  /** Call it on every tick. It sends the stream's frame, and says whether a JSON view is due. */
  show(snapshot: Snapshot, streamTopics: readonly string[]): boolean {
    const before = this.#latest;
    this.#latest = snapshot;
    if (snapshot !== before) this.#stream(snapshot, streamTopics);

    const playing = snapshot.table.phase === 'playing';
    const interval = this.#tickRate * (playing ? 1 / VIEWS_A_SECOND : IDLE_SECONDS);
    const news = playing ? before.table.phase !== 'playing' : snapshot !== before;
    if (++this.#ticksSinceView < Math.round(interval) && !news) return false;
    this.#ticksSinceView = 0;
    return true;
  }

  #stream(snapshot: Snapshot, topics: readonly string[]): void {
    let frame: Uint8Array | undefined;
    for (const topic of topics) {
      if (!this.#bus.mayHaveListeners(topic)) continue;
      frame ??= this.#encoder.encode(snapshot);
      this.#bus.publish(topic, frame);
    }
    if (!frame) this.#encoder.skip(snapshot);
  }
}

// Seated players who are all shown the same: the live stream, and the live view in their inbox. The broker knows no
// seats, so the stream's topic is a secret, which changes when someone who knew it leaves.

import { randomBytes } from 'node:crypto';
import type { Game } from '#common/game/contract.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import { matchView, type Snapshot } from '#common/sync/snapshot.ts';
import type { Delivery } from '#room/people/clients.ts';
import type { MatchServices } from '../services.ts';
import { SnapshotPublisher } from './snapshot-publisher.ts';
import { stateJson } from './state-json.ts';

/** How long the old topic flows on, which gives the others time to change over without a gap. */
const HANDOVER_MS = 500;

/** 48 bits, since it rides on every frame. At a million guesses a second, a given one lasts four years. */
function newTopic(): string {
  return topics.liveStream(randomBytes(6).toString('base64url'));
}

export class Audience {
  readonly #services: MatchServices;
  readonly #address: MatchAddress;
  readonly #publisher: SnapshotPublisher;
  /** Each with the map that it was last sent. */
  readonly #feeds = new Map<PlayerId, unknown>();
  readonly #streams = new Set<PlayerId>();
  #topic = newTopic();
  /** All on which the stream flows. */
  #topics: readonly string[] = [];
  readonly #retiring: { readonly topic: string; readonly until: number }[] = [];

  constructor(services: MatchServices, game: Game, address: MatchAddress, first: Snapshot) {
    this.#services = services;
    this.#address = address;
    this.#publisher = new SnapshotPublisher(services, game, first);
  }

  sendKeyframe(player: PlayerId): void {
    this.#publisher.sendKeyframe(player);
  }

  /** Gives the stream's topic to a player who asks for it. */
  add(player: PlayerId, { feed, stream }: Delivery): string | undefined {
    if (feed === true) this.#feeds.set(player, undefined);
    else this.#feeds.delete(player);
    if (!stream) return undefined;
    this.#streams.add(player);
    this.#list();
    return this.#topic;
  }

  remove(player: PlayerId): void {
    this.#feeds.delete(player);
    this.#publisher.cancelKeyframe(player);
    if (!this.#streams.delete(player)) return;
    this.#retiring.push({ topic: this.#topic, until: this.#services.clock.now + HANDOVER_MS });
    this.#topic = newTopic();
    this.#list();
    for (const other of this.#streams) {
      this.#services.tell(other, { type: 'stream', ...this.#address, stream: this.#topic });
    }
  }

  tick(snapshot: Snapshot, now: number): void {
    if (this.#retiring[0] && this.#retiring[0].until <= now) {
      this.#retiring.shift();
      this.#list();
    }
    const viewDue = this.#publisher.show(snapshot, this.#topics);
    if (!viewDue || this.#feeds.size === 0) return;
    const { map } = snapshot;
    const answer = { type: 'view', ...matchView(snapshot) } satisfies Answer;
    const view = stateJson(answer);
    let mapAnswer: Buffer | undefined;
    for (const [player, known] of this.#feeds) {
      if (known !== map) {
        mapAnswer ??= Buffer.from(JSON.stringify({ type: 'map', ...this.#address, map } satisfies Answer));
        this.#services.tell(player, mapAnswer);
      }
      this.#feeds.set(player, map);
      this.#services.tell(player, view);
    }
    this.#publisher.charge(view.length + (mapAnswer?.length ?? 0));
  }

  #list(): void {
    this.#topics = [
      ...(this.#streams.size > 0 ? [this.#topic] : []),
      ...this.#retiring.map(({ topic }) => topic),
    ];
  }
}

// What only the seated get. They are one audience, unless the round hides something: then each is an audience alone.

import type { Game } from '#common/game/contract.ts';
import type { Match } from '#common/match/match.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { Delivery } from '#room/people/clients.ts';
import type { MatchServices } from '../services.ts';
import { Audience } from './audience.ts';
import { BriefFeed } from './brief-feed.ts';

interface Member {
  readonly seat: number;
  readonly delivery: Delivery;
  readonly brief: BriefFeed | undefined;
  audience: Audience;
  /** What it was last shown. */
  seen?: Snapshot;
}

export class LiveFeed {
  readonly #services: MatchServices;
  readonly #game: Game;
  readonly #address: MatchAddress;
  readonly #match: Match;
  readonly #members = new Map<PlayerId, Member>();
  /** Undefined while each has their own. */
  #everyone: Audience | undefined;
  #latest: Snapshot;

  constructor(services: MatchServices, game: Game, address: MatchAddress, match: Match) {
    this.#services = services;
    this.#game = game;
    this.#address = address;
    this.#match = match;
    this.#latest = match.snapshot;
    this.#regroup();
  }

  /** Those who get the live view, and those who get its brief. */
  get feeds(): Record<'feeds' | 'briefs', PlayerId[]> {
    const getting = (feed: Delivery['feed']): PlayerId[] =>
      [...this.#members].flatMap(([player, { delivery }]) => (delivery.feed === feed ? player : []));
    return { feeds: getting(true), briefs: getting('brief') };
  }

  sendKeyframe(player: PlayerId): void {
    this.#members.get(player)?.audience.sendKeyframe(player);
  }

  /** Gives the stream's topic to a player who asks for it. */
  add(player: PlayerId, seat: number, { feed, stream }: Delivery): string | undefined {
    const known = this.#members.get(player);
    const audience = known?.audience ?? this.#audienceFor(seat);
    this.#members.set(player, {
      seat,
      audience,
      delivery: { feed, stream: stream || known?.delivery.stream },
      brief: feed === 'brief' ? new BriefFeed(this.#services, player, seat) : undefined,
    });
    return audience.add(player, { feed, stream });
  }

  remove(player: PlayerId): void {
    this.#members.get(player)?.audience.remove(player);
    this.#members.delete(player);
  }

  /** `shown` is the spectators' latest. */
  tick(snapshot: Snapshot, shown: Snapshot, now: number): void {
    const changed = snapshot !== this.#latest;
    this.#latest = snapshot;
    for (const { brief } of this.#members.values()) brief?.tick(snapshot.table, now);
    if (this.#hides === (this.#everyone !== undefined)) this.#regroup();
    if (this.#everyone) {
      this.#everyone.tick(snapshot, now);
      return;
    }
    for (const member of this.#members.values()) {
      if (changed || !member.seen) member.seen = this.#match.seenBy(member.seat, snapshot, shown);
      member.audience.tick(member.seen, now);
    }
  }

  get #hides(): boolean {
    return this.#game.sight?.hides(this.#latest.table.settings) ?? false;
  }

  #audienceFor(seat: number): Audience {
    return (
      this.#everyone ??
      new Audience(this.#services, this.#game, this.#address, this.#match.seenBy(seat, this.#latest))
    );
  }

  /** The old topics stop at once, so each reader starts again from a keyframe. */
  #regroup(): void {
    this.#everyone = this.#hides
      ? undefined
      : new Audience(this.#services, this.#game, this.#address, this.#latest);
    for (const [player, member] of this.#members) {
      member.audience = this.#audienceFor(member.seat);
      const stream = member.audience.add(player, member.delivery);
      if (stream) this.#services.tell(player, { type: 'stream', ...this.#address, stream, sync: true });
    }
  }
}

// A match as the lobby and the host's screen see it, whether it runs in this process or on a worker.

import type { Game } from '#common/game/contract.ts';
import type { MatchOptions } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { Request } from '../people/command-reader.ts';
import type { Delivery } from './feeds/live-feed.ts';
import type { HostOrder, MatchReport } from './host-actions.ts';
import type { Recovered } from './persistence/checkpoint.ts';
import type { MatchServices } from './services.ts';

export interface MatchHandle {
  readonly address: MatchAddress;
  readonly options: MatchOptions;
  readonly listing: MatchListing;
  readonly report: MatchReport;
  /** It is on a worker. */
  readonly remote?: boolean;
  /** That worker reads its command topic, so the room must leave it alone. */
  readonly heardElsewhere?: boolean;
  /** Any message from a key shows that its player is there, whichever topic it came on. */
  heard(player: PlayerId, name: string | undefined): void;
  /** Passes on what the room now knows of a player, to a match that cannot look for itself. */
  inform?(player: PlayerId): void;
  handle(request: Request): void;
  /** Seats someone whom the lobby has sent. It answers `joined`, but leaves a refusal to the caller. */
  seat(request: Request, name: string, delivery: Delivery): Promise<Refusal | undefined>;
  /** Frees a seat once earlier commands are done, unless one of them has brought the player back. */
  evict(player: PlayerId, isElsewhere: () => boolean): void;
  /** For the host's screen. */
  direct(direction: HostOrder): Promise<Refusal | undefined>;
  /** For the host's screen. With `left`, the players are told nothing, since they are about to be moved. */
  end(reason: 'ended' | 'left'): Promise<void>;
  /** For one that was recovered here while its players stayed connected: gives them its new topics. */
  regroup?(): void;
  /** Stops one that runs here where it stands, to be recovered at the next start. */
  suspend?(): void;
}

export interface MatchPlan {
  readonly game: Game;
  readonly address: MatchAddress;
  /** With `recovered`, they are only what an empty table goes back to. */
  readonly options: MatchOptions;
  readonly recovered?: Recovered;
}

export interface Placer {
  /** Null if a worker has room for a new table, and undefined if it would run in this process. */
  refusal(): Refusal | null | undefined;
  /** Gives nothing for a match that is to run in this process. */
  place(services: MatchServices, plan: MatchPlan): MatchHandle | undefined;
}

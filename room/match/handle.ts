// A match as the lobby and the host's screen see it, wherever it runs, and the way in which one is started.

import type { Game } from '#common/game/contract.ts';
import type { PlayerCommand } from '#common/match/check-command.ts';
import type { MatchOptions } from '#common/match/options.ts';
import type { TablePolicy } from '#common/match/policies/table-policy.ts';
import type { Rename } from '#common/match/renaming.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { MatchRow } from '#common/protocol/console.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { BotLevel, ChatLine, MatchListing } from '#common/protocol/view.ts';
import type { Delivery } from '../people/clients.ts';
import type { Request } from '../people/request.ts';
import type { LineMark } from './chat-channel.ts';
import type { Recovered } from './persistence/checkpoint.ts';
import type { SeatRequest } from './services.ts';

/** What the host can have a match do. It is plain data, so that the match need not be in this process. */
export type HostOrder =
  | { readonly type: 'pause' | 'resume' | 'start' | 'finish' }
  /** Seats those people, and with a `level` bots in the seats that are left. */
  | { readonly type: 'deal'; readonly guests: readonly SeatRequest[]; readonly level?: BotLevel }
  /** Fills the free seats with bots, and balances the teams by rating. */
  | { readonly type: 'make_teams' }
  | { readonly type: 'remove'; readonly player: PlayerId; readonly reason: 'removed' | 'dealt' }
  /** It is answered once the match's checkpoint and replay so far are on their way to the store. */
  | { readonly type: 'rename'; readonly renames: readonly Rename[] }
  | { readonly type: 'delete_line'; readonly line: LineMark };

/** What the host's screen shows of a match. */
export interface MatchReport {
  readonly row: MatchRow;
  /** Whether a round has begun, and is not over. */
  readonly underWay: boolean;
  /** It is empty, and waits for someone who timed out. */
  readonly kept: boolean;
  readonly chat: readonly ChatLine[];
}

export interface MatchHandle {
  readonly game: Game;
  readonly address: MatchAddress;
  readonly options: MatchOptions;
  readonly listing: MatchListing;
  readonly report: MatchReport;
  /** Any message from a key shows that its player is there, whichever topic it came on. */
  heard(player: PlayerId, name: string | undefined): void;
  handle(request: Request<PlayerCommand>): void;
  /** Seats someone whom the lobby has sent. It answers `joined`, but leaves a refusal to the caller. */
  seat(request: Request, name: string, delivery: Delivery): Promise<Refusal | undefined>;
  /** Frees a seat once earlier commands are done, unless one of them has brought the player back. */
  evict(player: PlayerId, isElsewhere: () => boolean): void;
  direct(order: HostOrder): Promise<Refusal | undefined>;
  /** With `left`, the players are told nothing, since they are about to be moved. */
  end(reason: 'ended' | 'left'): Promise<void>;
  /** Ends it at once, because its game's code has thrown. */
  fail(error: unknown): void;
  /** The room is done with it. One that runs here tells its players, and is checkpointed for the next start. */
  shutDown(): void;
}

export interface MatchPlan {
  readonly game: Game;
  readonly address: MatchAddress;
  /** With `recovered`, they are only what an empty table goes back to. */
  readonly options: MatchOptions;
  readonly policy?: TablePolicy;
  readonly recovered?: Recovered;
}

export interface MatchLauncher {
  /** Why it cannot afford another table now. */
  refusal(): Refusal | undefined;
  launch(plan: MatchPlan): MatchHandle;
}

// What a running match needs from the room around it. Whatever needs an answer is asynchronous,
// so that the match need not be in the process that knows the names.

import type { MapFinder } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Checked } from '#common/protocol/check.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { LeaveReason } from '#common/protocol/view.ts';
import type { Delivery, SavedClient } from '../people/clients.ts';
import type { Clock } from '../scheduler.ts';
import type { WriteQueue } from '../store/write-queue.ts';
import type { ChatStore } from './chat-channel.ts';
import type { LoadGuard } from './load/load-guard.ts';

/** Someone who is to be given a seat. */
export interface SeatRequest {
  readonly player: PlayerId;
  readonly name: string;
  readonly delivery: Delivery;
  /** For someone whom the room sends, and whom a worker has yet to hear of. */
  readonly person?: string;
  /** By default, the smallest. */
  readonly team?: number;
}

/** Who a guest has turned out to be. The host may have chosen their name. */
export interface Admitted {
  readonly name: string;
  readonly person: string;
  /** Another key of theirs, whose seat at this match they are to take over. */
  readonly from?: PlayerId;
}

export interface MatchServices {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly maps: MapFinder;
  /** That of the process in which the match runs. */
  readonly load: LoadGuard;
  readonly writeQueue: Pick<WriteQueue, 'put' | 'failing'>;
  readonly chatLog: ChatStore;
  /** The rating of each of those persons or levels of bot. Undefined if they cannot be read. */
  ratings(game: string, holders: readonly string[]): Promise<readonly number[] | undefined>;
  describe(player: PlayerId): SavedClient | undefined;
  /** Frees any seat that the guest has elsewhere, under any key. */
  admit(guest: SeatRequest, match: MatchAddress): Promise<Checked<Admitted>>;
  released(player: PlayerId, match: MatchAddress, reason: LeaveReason): void;
  tell(player: PlayerId, message: Answer | Uint8Array): void;
  /** The match is over: for want of people, or because it threw this error. */
  closed(match: MatchAddress, error?: unknown): void;
}

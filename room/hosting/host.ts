// What a running match needs from the room around it. Whatever needs an answer is asynchronous,
// so that the match need not be in the process that knows the names.

import type { LeaveReason } from '#common/match/match-table.ts';
import type { MapFinder } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Archive } from '../keeping/archive.ts';
import type { KeptPerson } from '../people.ts';
import type { Clock } from '../scheduler.ts';
import type { ChatLog } from '../store/chat-log.ts';

export interface Host {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly maps: MapFinder;
  readonly archive: Pick<Archive, 'put' | 'failing'>;
  readonly chatLog: Pick<ChatLog, 'add'>;
  describe(player: PlayerId): KeptPerson | undefined;
  /** Claims the name, and frees any seat that the player has elsewhere. */
  admit(player: PlayerId, name: string, match: MatchAddress): Promise<Refusal | undefined>;
  released(player: PlayerId, match: MatchAddress, reason: LeaveReason): void;
  tell(player: PlayerId, message: Answer | Uint8Array): void;
  /** The match is over: for want of people, or because it threw this error. */
  closed(match: MatchAddress, error?: unknown): void;
}

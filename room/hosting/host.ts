// What a running match needs from the room around it. Whatever needs an answer is asynchronous,
// so that the match need not be in the process that knows the names.

import type { MapFinder } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Checked } from '#common/protocol/check.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { LeaveReason } from '#common/protocol/view.ts';
import type { ChatStore } from '../chat/channel.ts';
import type { Archive } from '../keeping/archive.ts';
import type { KeptPerson } from '../people.ts';
import type { Clock } from '../scheduler.ts';
import type { LoadGuard } from './load-guard.ts';
import type { Guest } from './stage.ts';

export interface Host {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly maps: MapFinder;
  /** That of the process in which the match runs. */
  readonly load: LoadGuard;
  readonly archive: Pick<Archive, 'put' | 'failing'>;
  readonly chatLog: ChatStore;
  describe(player: PlayerId): KeptPerson | undefined;
  /** Frees any seat that the guest has elsewhere. Gives their name, which the host may have chosen for them. */
  admit(guest: Guest, match: MatchAddress): Promise<Checked<string>>;
  released(player: PlayerId, match: MatchAddress, reason: LeaveReason): void;
  tell(player: PlayerId, message: Answer | Uint8Array): void;
  /** The match is over: for want of people, or because it threw this error. */
  closed(match: MatchAddress, error?: unknown): void;
}

// What the room sends to one client's inbox. An answer repeats the `ref` of its command, if it had one.

import type { Refusal } from './refusals.ts';
import type { MatchAddress } from './topics.ts';
import type { ChatLine, MatchListing, MatchView } from './view.ts';

export interface Joined extends MatchAddress {
  readonly type: 'joined';
  readonly seat: number;
  /** For a client that asked for the stream: where it flows, and where numbered inputs go. */
  readonly stream?: string;
  readonly input?: string;
}

export interface Welcome {
  readonly type: 'welcome';
  /** The name as the room keeps it. */
  readonly name: string;
  /** Where the key holds a seat already. */
  readonly seated: MatchAddress | null;
  readonly matches: readonly MatchListing[];
  readonly online: readonly string[];
  readonly chat: readonly ChatLine[];
}

/** Why a seat was taken away, when its player did not ask to leave. The last two are of matched tables. */
export type UnseatReason = 'kicked' | 'timeout' | 'failed' | 'upgraded' | 'not_ready' | 'requeued';

export type Answer = (
  | Joined
  | Welcome
  | { readonly type: 'pong' }
  /** It names the match, if the command was sent to one. */
  | ({ readonly type: 'error' } & Refusal & Partial<MatchAddress>)
  | ({ readonly type: 'view' } & MatchView)
  | ({ readonly type: 'unseated'; readonly reason: UnseatReason } & MatchAddress)
  /** For pages: the key is in that game's queue, or has been dropped from it for its silence. */
  | { readonly type: 'queued' | 'unqueued'; readonly game: string }
  | { readonly type: 'said' }
  | { readonly type: 'chat_history'; readonly lines: readonly ChatLine[] }
  /** The live stream has moved to a new topic. */
  | ({ readonly type: 'stream'; readonly stream: string } & MatchAddress)
  /** The key has named another inbox, and this one will hear no more. */
  | { readonly type: 'replaced' }
  /** The host is stopping the server. */
  | { readonly type: 'closing' }
) & { readonly ref?: number };

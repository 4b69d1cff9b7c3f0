// What the room sends to one client's inbox. An answer repeats the `ref` of its command, if it had one.

import type { CupStatus } from './cups.ts';
import type { LobbySnapshot } from './lobby.ts';
import type { Refusal } from './refusals.ts';
import type { MatchAddress } from './topics.ts';
import type { ChatLine, Mark, MatchListing, MatchView, UnseatReason } from './view.ts';

export interface Joined extends MatchAddress {
  readonly type: 'joined';
  readonly seat: number;
  /** For a client that asked for the stream: where it flows. */
  readonly stream?: string;
  /** Likewise: a ticket, from which `inputTopic` works out where numbered inputs go. */
  readonly input?: string;
  /** True when nobody asked: the host has dealt this seat, in place of any other seat or queue. */
  readonly dealt?: boolean;
}

export interface Welcome {
  readonly type: 'welcome';
  /** The name as the room keeps it. It is not the one asked for if the host has chosen another. */
  readonly name: string;
  /** The lasting public id of the person. */
  readonly person: string;
  /** False while the host decides the name. */
  readonly ownName: boolean;
  /** When the person's code was made, in milliseconds since 1970. Null if they have none. */
  readonly codeAt: number | null;
  /** Where the key holds a seat already. */
  readonly seated: MatchAddress | null;
  /** Where another key of the person holds one under this name. `connected` is false if that key has gone silent. */
  readonly elsewhere: (MatchAddress & { readonly connected: boolean }) | null;
  /** These three are empty if `hello` said `lists: false`. */
  readonly matches: readonly MatchListing[];
  readonly online: readonly string[];
  readonly chat: readonly ChatLine[];
  /** The ids of the games on offer. */
  readonly games: readonly string[];
  readonly muted: boolean;
}

/** What `feed: "brief"` brings in place of views. */
export interface Brief extends Pick<MatchView, 'phase' | 'countdown'> {
  readonly type: 'brief';
  readonly seat: number;
  readonly ready: boolean;
  /** Seats taken. */
  readonly players: number;
  /** Null until the round is finished. */
  readonly result: { readonly place: number; readonly won: boolean; readonly winner: number | null } | null;
}

export type Answer = (
  | Joined
  | Brief
  | Welcome
  | LobbySnapshot
  | { readonly type: 'pong' }
  /** To an MQTT 5 request that has no other answer. */
  | { readonly type: 'ok' }
  /** It names the match, if the command was sent to one. */
  | ({ readonly type: 'error' } & Refusal & Partial<MatchAddress>)
  | ({ readonly type: 'view' } & MatchView)
  /** For a feed: before its first view, and before any view of another map. */
  | ({ readonly type: 'map'; readonly map: unknown } & MatchAddress)
  | ({ readonly type: 'unseated'; readonly reason: UnseatReason } & MatchAddress)
  /** For pages, and on the ladder: the key is in that game's queue, or has been dropped from it for its silence. */
  | { readonly type: 'queued' | 'unqueued'; readonly game: string }
  /** For pages: another key of the person has taken this one's place in the queue. */
  | { readonly type: 'queue_moved' }
  /** Another key of the person has taken a seat under this name, or with null has given it up. */
  | { readonly type: 'elsewhere'; readonly at: MatchAddress | null }
  | { readonly type: 'code'; readonly code: string; readonly codeAt: number }
  | { readonly type: 'said' }
  /** To each of a team, the sender too. */
  | ({ readonly type: 'team_chat' } & ChatLine & MatchAddress)
  | ({ readonly type: 'mark' } & Mark & MatchAddress)
  | { readonly type: 'chat_history'; readonly lines: readonly ChatLine[] }
  /** The live stream has moved to a new topic. */
  | ({ readonly type: 'stream'; readonly stream: string; readonly sync?: boolean } & MatchAddress)
  /** The key has named another inbox, and this one will hear no more. */
  | { readonly type: 'replaced' }
  /** To everyone: the ids of the games that are now on offer. */
  | { readonly type: 'offer'; readonly games: readonly string[] }
  /** To everyone: the line with that `name` and `at` is gone from a match's chat, or with null the lobby's. */
  | {
      readonly type: 'chat_deleted';
      readonly chat: MatchAddress | null;
      readonly name: string;
      readonly at: number;
    }
  /** For pages: a name in the chats has changed, or lines have gone. Ask for the history again. */
  | { readonly type: 'chat_changed' }
  /** Unless `ownName` is true, the host has chosen this name, which stands whatever name later commands carry. */
  | { readonly type: 'renamed'; readonly name: string; readonly ownName?: boolean }
  | { readonly type: 'muted'; readonly muted: boolean }
  /** The name and any seat are gone, and all but `ping` is refused with `removed`, until `readmitted`. */
  | { readonly type: 'removed' | 'readmitted' }
  /** The name and any seat are gone: the host lets in only the class list, or this key is nobody now. */
  | { readonly type: 'not_listed' | 'signed_out' | 'erased' }
  /** For pages: every second while a cup is on show, and at any change. */
  | ({ readonly type: 'cup' } & CupStatus)
  /** The host is stopping the server. */
  | { readonly type: 'closing' }
) & { readonly ref?: number };

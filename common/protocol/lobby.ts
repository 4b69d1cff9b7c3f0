// The lobby as pages follow it: one snapshot in the inbox, and then numbered changes on a public topic.

import type { MatchAddress } from './topics.ts';
import type { MatchListing } from './view.ts';

export interface LobbyPosition {
  /** Another one each time that the server starts. */
  readonly epoch: string;
  /** A change applies only to the lists of the number before its own. */
  readonly seq: number;
}

export interface LobbySnapshot extends LobbyPosition {
  readonly type: 'lobby';
  readonly matches: readonly MatchListing[];
  readonly online: readonly string[];
}

/** All the fields of a new match, and of any other those that have changed. A pause ends with `paused: false`. */
export type ListingChange = MatchAddress & Partial<MatchListing>;

/** An empty list is left out. */
export interface LobbyChange extends LobbyPosition {
  readonly matches?: readonly ListingChange[];
  readonly closed?: readonly MatchAddress[];
  readonly arrived?: readonly string[];
  readonly left?: readonly string[];
}

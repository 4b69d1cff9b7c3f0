// What the HTTP routes under `api/` answer.

import type { BrokerInfo } from './broker-info.ts';
import type { ShortRound } from './cups.ts';
import type { Mode } from './modes.ts';
import type { RankingLine, Result } from './view.ts';

/** Carries the server's password, percent-encoded. `Authorization` is then free for a route's own secret. */
export const PASSWORD_HEADER = 'Sala-Password';

/** The `<meta>` in which a built page has the `build` of `api/server`. */
export const BUILD_META = 'sala-build';

/** `api/server` */
export interface ServerInfo {
  readonly version: string;
  /** Changes with any file of the page. Missing while the page is not built. */
  readonly build?: string;
  /** Where others can open the page, best first. Each ends with a slash, and lacks the password. */
  readonly links: readonly string[];
  /** Of the embedded broker. On an outside one, `broker` stands in its place. */
  readonly mqttPort?: number;
  readonly broker?: BrokerInfo;
  /** Whether maps may be published here. */
  readonly publish: boolean;
  /** Whether it asks for a password. */
  readonly locked: boolean;
  /** Whether both ports speak TLS. */
  readonly tls: boolean;
}

/** A line of `api/maps`. `api/maps/GAME/ID` answers with the map itself, or a sample of a generated one. */
export interface MapListing {
  readonly game: string;
  readonly id: string;
  readonly name: string;
  /** The most players that it holds. */
  readonly seats: number;
  /** What it has that some mode needs, such as `flags`. */
  readonly features: readonly string[];
  readonly generated: boolean;
  /** Whether a player published it. */
  readonly published: boolean;
}

/** A line of `api/games`: what a new match is like unless its creator says otherwise. */
export interface GameListing {
  readonly id: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly map: string;
  readonly settings: object;
  /** Whether it can be played in teams. */
  readonly teams: boolean;
  readonly modes: readonly Mode[];
  readonly cupRound?: ShortRound;
}

/** A line of `api/results`. Its replay is at `api/replays/ID`. */
export interface RoundRecord {
  readonly id: string;
  readonly game: string;
  readonly match: string;
  readonly title: string;
  readonly map: string;
  readonly players: readonly Pick<RankingLine, 'seat' | 'name' | 'person' | 'bot' | 'team'>[];
  /** Null for a round that was broken off. Only `?all=true` lists those. */
  readonly result: Result | null;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly seconds: number;
  /** False once the replay has been pruned. */
  readonly replay: boolean;
}

/** A line of `api/standings/GAME`. */
export interface Leader {
  /** Equal ratings share one. */
  readonly place: number;
  readonly name: string;
  /** Their lasting public id. Null for a built-in bot. */
  readonly person: string | null;
  /** A built-in bot, as in a result. */
  readonly bot: boolean;
  /** A player with no lasting secret, who is rated by their key. */
  readonly program: boolean;
  readonly rating: number;
  readonly matches: number;
  readonly wins: number;
}

/** `api/people/ID`. Their rounds are at `api/results?person=ID`. */
export interface Profile {
  readonly id: string;
  readonly name: string;
  /** Of each game in which they have one. */
  readonly ratings: readonly GameRating[];
}

export interface GameRating extends Pick<Leader, 'place' | 'rating' | 'matches' | 'wins'> {
  readonly game: string;
  /** After each of their latest rated rounds, oldest first. `at` is in milliseconds since 1970. */
  readonly history: readonly { readonly at: number; readonly rating: number }[];
}

// Publishing. Each request carries `Authorization: Bearer SECRET`.
//
//   GET    api/published           the author's own maps, as `PublishedMap[]`
//   POST   api/published           the body is a map file: 201 and a `PublishedMap`, or 200 when it
//                                  replaces the author's own map of that game and name
//   DELETE api/published/GAME/ID   200 and the `PublishedMap` that is gone
//
// Anything else is answered with an `HttpRefusal`.

/** An author makes it up and keeps it. It is not the key of a tab. */
export const AUTHOR_SECRET = /^[\w-]{32,128}$/;

export interface PublishedMap {
  readonly game: string;
  /** As in `api/maps`. It is made from the name. */
  readonly id: string;
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly updatedAt: number;
  /** False for a stored map that this release cannot read. It can still be replaced or deleted. */
  readonly playable: boolean;
}

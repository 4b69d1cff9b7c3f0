// What the HTTP routes under `api/` answer.

import type { Result } from './view.ts';

/** `api/server` */
export interface ServerInfo {
  readonly version: string;
  /** Where others can open the page, best first. Each ends with a slash. */
  readonly links: readonly string[];
  readonly mqttPort: number;
}

/** A line of `api/maps`. `api/maps/GAME/ID` answers with the map itself, or a sample of a generated one. */
export interface MapListing {
  readonly game: string;
  readonly id: string;
  readonly name: string;
  /** The most players that it holds. */
  readonly seats: number;
  readonly generated: boolean;
}

/** A line of `api/games`: what a new match is like unless its creator says otherwise. */
export interface GameListing {
  readonly id: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly map: string;
  readonly settings: object;
}

/** A line of `api/results`. Its replay is at `api/replays/ID`. */
export interface RoundRecord {
  readonly id: string;
  readonly game: string;
  readonly match: string;
  readonly title: string;
  readonly map: string;
  readonly players: readonly { readonly seat: number; readonly name: string; readonly bot: boolean }[];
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
  readonly place: number;
  /** As of their latest rated round. */
  readonly name: string;
  /** A built-in bot, or a program. */
  readonly bot: boolean;
  readonly rating: number;
  readonly matches: number;
  readonly wins: number;
}

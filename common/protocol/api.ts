// What the HTTP routes under `api/` answer.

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

// A Conquista map, as the rules and the page use it.

/** Of the width, and of the height. */
export const SIDE = { min: 200, max: 4000 } as const;
export const MAX_CITIES = 100;
export const MAX_POPULATION = 9999;

export interface MapCity {
  readonly x: number;
  readonly y: number;
  readonly level: number;
  /** Null for the usual one: a player's starting population, or a neutral city's. */
  readonly population: number | null;
  /** Whether a player may be dealt this city. */
  readonly start: boolean;
}

export interface ConquistaMap {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** A city's id is its place in this list. */
  readonly cities: readonly MapCity[];
}

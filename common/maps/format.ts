// What a game gives the platform to read its map files.

export interface MapProblem {
  readonly message: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
}

export interface MapFacts {
  readonly name: string;
  /** The most players that it holds. */
  readonly seats: number;
  readonly width: number;
  readonly height: number;
  /** Further counts for `sala map check`. */
  readonly counts?: Readonly<Record<string, number>>;
}

export interface MapFormat<M> {
  describe(map: M): MapFacts;
}

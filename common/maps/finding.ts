// What a game's checks find on a map. They know the map and nothing of files, so the editor runs them too.

/** Each game narrows `code`, and adds the values of each code and what it points at. */
export interface MapFinding {
  /** A map with an error cannot be played. */
  readonly severity: 'error' | 'warning';
  /** Stable, so that the page can word it from its own catalogue. */
  readonly code: string;
  /** In English, for files and terminals. */
  readonly message: string;
}

// The addresses of what has been played: the history, the standings and replays.

export type RecordsRoute =
  | { readonly to: 'history' | 'standings'; readonly game?: string }
  /** Without an id, it is of a file. */
  | { readonly to: 'replay'; readonly id?: string };

/** An id becomes part of a URL's path. */
const ID = /^[a-z0-9]{1,64}$/;

export function parseRecordsRoute(
  [to, detail, ...rest]: readonly string[],
  games: readonly { readonly id: string }[],
): RecordsRoute | undefined {
  if (rest.length > 0) return undefined;
  if (to === 'replay') return detail === undefined || ID.test(detail) ? { to, id: detail } : undefined;
  if (to !== 'history' && to !== 'standings') return undefined;
  return detail === undefined || games.some(({ id }) => id === detail) ? { to, game: detail } : undefined;
}

/** These need neither a name nor a connection. */
export function isRecordsRoute(route: { readonly to: string }): route is RecordsRoute {
  return route.to === 'history' || route.to === 'standings' || route.to === 'replay';
}

export function historyHash(game?: string): string {
  return game ? `#/history/${game}` : '#/history';
}

export function standingsHash(game?: string): string {
  return game ? `#/standings/${game}` : '#/standings';
}

export function replayHash(id?: string): string {
  return id ? `#/replay/${id}` : '#/replay';
}

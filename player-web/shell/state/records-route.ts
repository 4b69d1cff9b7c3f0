// The addresses of what has been played: the history, the standings, replays and one's own profile.

export type RecordsRoute =
  | { readonly to: 'history' | 'standings'; readonly game?: string }
  | { readonly to: 'profile' }
  /** Without an id, it is of a file. */
  | { readonly to: 'replay'; readonly id?: string };

/** An id becomes part of a URL's path. */
const ID = /^[a-z0-9]{1,64}$/;

export function parseRecordsRoute(
  [to, detail, ...rest]: readonly string[],
  games: readonly { readonly id: string }[],
): RecordsRoute | undefined {
  if (rest.length > 0) return undefined;
  if (to === 'profile' && detail === undefined) return { to };
  if (to === 'replay') return detail === undefined || ID.test(detail) ? { to, id: detail } : undefined;
  if (to !== 'history' && to !== 'standings') return undefined;
  return detail === undefined || games.some(({ id }) => id === detail) ? { to, game: detail } : undefined;
}

export const PROFILE_HASH = '#/profile';

/** These need neither a name nor a connection. */
export function isRecordsRoute(route: {
  readonly to: string;
}): route is Exclude<RecordsRoute, { to: 'profile' }> {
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

// The addresses of what has been played: the history, the standings, cups, replays and one's own profile.

export type RecordsRoute =
  | { readonly to: 'history' | 'standings'; readonly game?: string }
  | { readonly to: 'profile' }
  | { readonly to: 'cups' }
  | { readonly to: 'cup'; readonly id: string }
  | { readonly to: 'league'; readonly name: string }
  /** Without an id, it is of a file. */
  | { readonly to: 'replay'; readonly id?: string };

/** An id becomes part of a URL's path. */
const ID = /^[a-z0-9]{1,64}$/;

export function parseRecordsRoute(
  [to, detail, ...rest]: readonly string[],
  games: readonly { readonly id: string }[],
): RecordsRoute | undefined {
  if (rest.length > 0) return undefined;
  if ((to === 'profile' || to === 'cups') && detail === undefined) return { to };
  if (to === 'cup') return detail !== undefined && ID.test(detail) ? { to, id: detail } : undefined;
  if (to === 'replay') return detail === undefined || ID.test(detail) ? { to, id: detail } : undefined;
  if (to !== 'history' && to !== 'standings') return undefined;
  return detail === undefined || games.some(({ id }) => id === detail) ? { to, game: detail } : undefined;
}

/** Its name is any text, so it is written as a query's value is. */
export function parseLeagueRoute(written: string): RecordsRoute {
  return { to: 'league', name: new URLSearchParams(`name=${written}`).get('name') ?? '' };
}

export const PROFILE_HASH = '#/profile';
export const CUPS_HASH = '#/cups';

/** These need neither a name nor a connection. */
export function isRecordsRoute(route: {
  readonly to: string;
}): route is Exclude<RecordsRoute, { to: 'profile' }> {
  return ['history', 'standings', 'replay', 'cups', 'cup', 'league'].includes(route.to);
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

export function cupHash(id: string): string {
  return `#/cup/${id}`;
}

export function leagueHash(name: string): string {
  return `#/league/${encodeURIComponent(name)}`;
}

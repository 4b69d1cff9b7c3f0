// What follows the `#` of the page's address.

import { MAIN_TABLE, type MatchAddress } from '#common/protocol/topics.ts';

export type Route =
  { readonly to: 'home' | 'unknown' } | { readonly to: 'seat' | 'watch'; readonly address: MatchAddress };

export const HOME_HASH = '#/';

/** A code becomes part of a topic, where a wildcard would cost the connection. */
const CODE = /^[a-z0-9]{1,16}$/;

export function parseRoute(hash: string, games: readonly string[]): Route {
  const words = hash.toLowerCase().replace(/^#/, '').split('/').filter(Boolean);
  if (words.length === 0) return { to: 'home' };
  const to = words[0] === 'watch' ? 'watch' : 'seat';
  const [game = '', code = MAIN_TABLE, ...rest] = to === 'watch' ? words.slice(1) : words;
  if (!games.includes(game) || !CODE.test(code) || rest.length > 0) return { to: 'unknown' };
  return { to, address: { game, match: code === MAIN_TABLE ? code : code.toUpperCase() } };
}

export function seatHash({ game, match }: MatchAddress): string {
  return match === MAIN_TABLE ? `#/${game}` : `#/${game}/${match}`;
}

export function watchHash({ game, match }: MatchAddress): string {
  return `#/watch/${game}/${match}`;
}

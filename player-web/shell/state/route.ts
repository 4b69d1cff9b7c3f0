// What follows the `#` of the page's address.

import type { QueueWish } from '#common/client/client.ts';
import { MAIN_TABLE, type MatchAddress } from '#common/protocol/topics.ts';
import { BOT_LEVELS, type BotLevel } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { parseLeagueRoute, parseRecordsRoute, type RecordsRoute } from './records-route.ts';

export type Route =
  | { readonly to: 'home' | 'unknown' | 'tv' }
  | { readonly to: 'editor'; readonly testing: boolean }
  | { readonly to: 'host'; readonly token?: string }
  | { readonly to: 'code'; readonly code?: string }
  /** `unnamed` watches without giving the name that this browser remembers. */
  | { readonly to: 'seat' | 'watch'; readonly address: MatchAddress; readonly unnamed?: true }
  | { readonly to: 'title' | 'queue'; readonly game: string; readonly teams?: 2; readonly ladder?: true }
  /** Without a bot, two people share the keyboard. */
  | { readonly to: 'offline'; readonly game: string; readonly bot?: BotLevel }
  | RecordsRoute;

export type RoutedGame = Pick<PageGame, 'id' | 'loadRules' | 'isOut'>;

export const HOME_HASH = '#/';
export const EDITOR_HASH = '#/editor';
export const HOST_HASH = '#/host';
export const CODE_HASH = '#/code';
export const TV_HASH = '#/tv';
export const MAP_TEST_HASH = '#/editor/test';

const UNKNOWN: Route = { to: 'unknown' };
const VERBS = ['watch', 'queue', 'title', 'offline'] as const;
/** A code becomes part of a topic, where a wildcard would cost the connection. */
const CODE = /^[a-z0-9]{1,16}$/;

export function parseRoute(hash: string, games: readonly RoutedGame[]): Route {
  const written = hash.replace(/^#/, '').split('/').filter(Boolean);
  const words = written.map((word) => word.toLowerCase());
  if (words.length === 0) return { to: 'home' };
  if (words[0] === 'host' && words.length <= 2) return { to: 'host', token: written[1] };
  if (words[0] === 'code' && words.length <= 2) return { to: 'code', code: written[1] };
  if (words[0] === 'league' && words.length === 2) return parseLeagueRoute(written[1] ?? '');
  const path = `#/${words.join('/')}`;
  if (path === EDITOR_HASH || path === MAP_TEST_HASH)
    return { to: 'editor', testing: path === MAP_TEST_HASH };
  if (path === TV_HASH) return { to: 'tv' };
  if (words[0] === 'observe') {
    const watching = parseRoute(['watch', ...words.slice(1)].join('/'), games);
    return watching.to === 'watch' ? { ...watching, unnamed: true } : UNKNOWN;
  }
  const to = VERBS.find((verb) => verb === words[0]) ?? 'seat';
  const [game = '', detail, ...rest] = to === 'seat' ? words : words.slice(1);
  const entry = games.find(({ id }) => id === game);
  if (!entry || rest.length > 0) return parseRecordsRoute(words, games) ?? UNKNOWN;

  if (to === 'seat' || to === 'watch') {
    const code = detail ?? MAIN_TABLE;
    if (!CODE.test(code)) return UNKNOWN;
    return { to, address: { game, match: code === MAIN_TABLE ? code : code.toUpperCase() } };
  }
  if (to !== 'queue' && !entry.loadRules) return UNKNOWN;
  if (detail === undefined) return { to, game };
  if (to === 'queue' && detail === 'teams') return { to, game, teams: 2 };
  if (to === 'queue' && detail === 'ladder') return { to, game, ladder: true };
  const bot = BOT_LEVELS.find((level) => detail === `bot${level}`);
  return to === 'offline' && bot ? { to, game, bot } : UNKNOWN;
}

/** Whether the route needs neither a server nor a name. */
export function standsAlone({ to }: Route): boolean {
  return to === 'title' || to === 'offline' || to === 'editor';
}

/** Whether it is one of the host's screens, whose viewer is not to be counted among the players. */
export function isOnlooker(route: Route): boolean {
  return route.to === 'host' || route.to === 'tv' || 'unnamed' in route;
}

export function gameOf(route: Route): string | undefined {
  if ('address' in route) return route.address.game;
  return 'game' in route ? route.game : undefined;
}

export function seatHash({ game, match }: MatchAddress): string {
  return match === MAIN_TABLE ? `#/${game}` : `#/${game}/${match}`;
}

export function watchHash({ game, match }: MatchAddress): string {
  return `#/watch/${game}/${match}`;
}

export function observeHash({ game, match }: MatchAddress): string {
  return `#/observe/${game}/${match}`;
}

export function queueHash(game: string, { teams, ladder }: QueueWish = {}): string {
  if (ladder) return `#/queue/${game}/ladder`;
  return `#/queue/${game}${teams ? '/teams' : ''}`;
}

export function titleHash(game: string): string {
  return `#/title/${game}`;
}

export function offlineHash(game: string, bot?: BotLevel): string {
  return bot ? `#/offline/${game}/bot${bot}` : `#/offline/${game}`;
}

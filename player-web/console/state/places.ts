// What games and tables are called on the host's screen.

import type { KnownPerson, MatchRow, Overview, PersonRow } from '#common/protocol/console.ts';
import { MAIN_TABLE, type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { matchTitle } from '#web/shell/parts/match-title.ts';
import { findGame } from '#web/shell/state/games.ts';
import { language } from '#web/text/catalogue.ts';
import { text } from '../text.ts';

export function gameTitle(id: string): string {
  return findGame(id)?.text().title ?? id;
}

export function matchAt({ matches }: Overview, address: MatchAddress | null): MatchRow | undefined {
  return address ? matches.find((match) => sameMatch(match, address)) : undefined;
}

export function inRound(match: MatchRow | undefined): boolean {
  return match?.phase === 'countdown' || match?.phase === 'playing';
}

/** Null is the lobby. Every game has a main table, so that one goes by its game. */
export function placeName(overview: Overview, address: MatchAddress | null): string {
  if (!address) return text().people.lobby;
  const row = address.match === MAIN_TABLE ? undefined : matchAt(overview, address);
  return row ? matchTitle(row) : gameTitle(address.game);
}

export function whereabouts(overview: Overview, { connected, queuedFor, seatedAt }: PersonRow): string {
  const { away, queue } = text().people;
  if (!connected) return away;
  return queuedFor ? queue(gameTitle(queuedFor)) : placeName(overview, seatedAt);
}

export function lastSeen({ connected, removed, seenAt }: KnownPerson): string {
  const { people, known } = text();
  if (removed) return people.removed;
  if (connected) return known.online;
  if (seenAt === null) return known.never;
  return new Date(seenAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
}

// The lobby as a classic client knows it: Fortaleza's matches, by title.

import { raycast } from '#common/games/raycast/game.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';

export const GAME = raycast.id;

/** A countdown that takes no newcomer is as good as begun, and may be a round that is resuming. */
export function notStarted(matches: readonly MatchListing[]): MatchListing[] {
  return matches.filter(
    ({ game, phase, open }) => game === GAME && (phase === 'waiting' || (phase === 'countdown' && open)),
  );
}

export function titled(matches: readonly MatchListing[], wanted: string): MatchListing[] {
  const kept = wanted.normalize('NFC').trim();
  return matches.filter(({ game, title }) => game === GAME && title === kept);
}

/** Pages may give two matches one title. The player's own comes first, then one that is yet to start. */
export function matchToJoin(
  matches: readonly MatchListing[],
  title: string,
  own: MatchAddress | undefined,
): MatchAddress | undefined {
  const candidates = titled(matches, title);
  const open = candidates.filter((match) => match.open);
  return candidates.find((match) => sameMatch(own ?? {}, match)) ?? notStarted(open)[0] ?? open[0];
}

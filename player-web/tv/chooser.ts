// Which match the big screen shows. It is asked again and again, and mostly answers "the same".

import type { CupView } from '#common/protocol/cups.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import type { MatchListing, Phase } from '#common/protocol/view.ts';

/** The least time for which a match is shown before a livelier one takes its place. */
export const DWELL_MS = 20_000;
export const RESULT_MS = 10_000;

export interface Choice {
  readonly address: MatchAddress;
  /** When it was chosen. */
  readonly since: number;
  /** When its result came on the screen, while that is there. */
  readonly resultSince?: number;
}

export interface Sight {
  readonly listings: readonly MatchListing[];
  /** The phase on the screen, once there is one. A game may keep its spectators some seconds behind the list. */
  readonly shown: Phase | undefined;
  /** In milliseconds. */
  readonly now: number;
  /** Every table that is playing gets its turn, as in a cup. */
  readonly roving?: boolean;
}

const RANK = { unwatchable: 0, waiting: 1, paused: 2, botsPlay: 3, peoplePlay: 4 };

function rank({ phase, people, paused }: MatchListing): number {
  if (phase === 'finished') return RANK.unwatchable;
  if (phase === 'waiting') return people > 0 ? RANK.waiting : RANK.unwatchable;
  if (paused) return RANK.paused;
  return people > 0 ? RANK.peoplePlay : RANK.botsPlay;
}

function liveliest(listings: readonly MatchListing[]): MatchListing | undefined {
  return listings
    .filter((listing) => rank(listing) > RANK.unwatchable)
    .toSorted((a, b) => rank(b) - rank(a) || b.people - a.people || b.players - a.players)[0];
}

function displaces(rival: MatchListing, held: MatchListing, shownFor: number): boolean {
  // Nobody is sorry to lose sight of a waiting room for a round.
  if (rank(held) === RANK.waiting && rank(rival) >= RANK.botsPlay) return true;
  if (shownFor < DWELL_MS) return false;
  if (rank(rival) !== rank(held)) return rank(rival) > rank(held);
  // Twice as many, so that one arrival or departure tips nothing back and forth.
  return rival.people > held.people && rival.people >= 2 * held.people;
}

/** During a cup, only its tables, and of those the ones that play for the best place. */
export function onTheBill(listings: readonly MatchListing[], cup: CupView | null): readonly MatchListing[] {
  if (!cup) return listings;
  const { game, tables = [] } = cup.rounds.at(-1) ?? {};
  const open = tables.filter(({ match }) => match);
  const best = Math.min(...open.map(({ stake }) => stake?.place ?? 1));
  const billed = open.filter(({ stake }) => (stake?.place ?? 1) === best).map(({ match }) => match);
  // A table that has just ended is kept, so that its last seconds and its result are shown.
  return listings.filter(
    (one) => one.phase === 'finished' || (one.game === game && billed.includes(one.match)),
  );
}

/** Null when nothing is worth showing. While nothing changes, it returns `current` itself. */
export function choose(current: Choice | null, { listings, shown, now, roving }: Sight): Choice | null {
  const best = liveliest(listings);
  const next = best ? { address: { game: best.game, match: best.match }, since: now } : null;
  if (!current) return next;

  if (shown === 'finished') {
    if (current.resultSince === undefined) return { ...current, resultSince: now };
    return now - current.resultSince < RESULT_MS ? current : next;
  }
  if (current.resultSince !== undefined) return { address: current.address, since: current.since };

  const listed = listings.find((listing) => sameMatch(listing, current.address));
  if (!listed) return next;
  const held = { ...listed, phase: shown ?? listed.phase };
  if (rank(held) === RANK.unwatchable) return next;
  // The list may say that its round is over while the screen is still to show how.
  if (held.phase !== listed.phase && held.phase === 'playing') return current;
  const playing = listings.filter((one) => rank(one) >= RANK.botsPlay);
  const following = playing[(playing.indexOf(listed) + 1) % playing.length];
  if (roving && following && following !== listed && now - current.since >= DWELL_MS)
    return { address: { game: following.game, match: following.match }, since: now };
  if (!best || best === listed) return current;
  return displaces(best, held, now - current.since) ? next : current;
}

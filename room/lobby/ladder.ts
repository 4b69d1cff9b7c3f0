// Pairs those who wait on a game's ladder: whoever has waited longest, with the nearest rating.

/** The gap in rating that will do at once, and how much more will for each second of waiting. */
const CLOSE_ENOUGH = 100;
const WIDENING = 20;
/** Playing the same opponent twice running counts as a gap this wide. */
const REMATCH_GAP = 300;

export interface Climber {
  readonly person: string;
  readonly rating: number;
  readonly waitedMs: number;
  readonly lastOpponent?: string;
}

/** `waiting` is longest first. Unless `othersDue` to come back from their tables, nobody holds out for a closer game. */
export function pairByRating<T extends Climber>(
  waiting: readonly T[],
  othersDue: boolean,
  most: number,
): T[][] {
  const free = new Set(waiting);
  const pairs: T[][] = [];
  for (const one of free) {
    if (pairs.length >= most) break;
    free.delete(one);
    const gap = ({ person, rating }: T): number =>
      Math.abs(rating - one.rating) + (person === one.lastOpponent ? REMATCH_GAP : 0);
    const rivals = [...free].filter(({ person }) => person !== one.person);
    const nearest = rivals.reduce<T | undefined>(
      (best, other) => (best && gap(best) <= gap(other) ? best : other),
      undefined,
    );
    if (!nearest || (othersDue && gap(nearest) > CLOSE_ENOUGH + (WIDENING * one.waitedMs) / 1000)) continue;
    free.delete(nearest);
    pairs.push([one, nearest]);
  }
  return pairs;
}

// What happens at a city when troops reach it.

import { ALONE } from './sides.ts';

export interface Column {
  readonly owner: number;
  readonly troops: number;
}

export interface Battle {
  readonly reinforcements: number;
  /** One force for each attacking player, by seat. */
  readonly attackers: readonly Column[];
  /** Who takes the city, or null if it holds. */
  readonly captor: number | null;
  /** The whole troops left in it, whoever's they are. */
  readonly population: number;
}

/**
 * Settles all the columns that arrive in one tick. Their order makes no difference. Allies attack as one, and a city that
 * falls goes to whoever brought the most.
 */
export function fight(
  owner: number | null,
  garrison: number,
  columns: readonly Column[],
  sideOf = ALONE,
): Battle {
  let reinforcements = 0;
  const pooled = new Map<number, number>();
  for (const column of columns) {
    if (sideOf(column.owner) === sideOf(owner)) reinforcements += column.troops;
    else pooled.set(column.owner, (pooled.get(column.owner) ?? 0) + column.troops);
  }
  const attackers = [...pooled].sort(([a], [b]) => a - b).map(([owner, troops]) => ({ owner, troops }));
  const armies = new Map<number | null, Column>();
  for (const { owner, troops } of attackers.toSorted(largestFirst)) {
    const army = armies.get(sideOf(owner));
    armies.set(sideOf(owner), { owner: army?.owner ?? owner, troops: troops + (army?.troops ?? 0) });
  }
  const [first, second] = [...armies.values()].sort(largestFirst);
  const lead = (first?.troops ?? 0) - (second?.troops ?? 0);
  const left = garrison + reinforcements - lead;
  const captor = first && lead > 0 && left <= 0 ? first.owner : null;
  return { reinforcements, attackers, captor, population: Math.abs(left) };
}

function largestFirst(a: Column, b: Column): number {
  return b.troops - a.troops;
}

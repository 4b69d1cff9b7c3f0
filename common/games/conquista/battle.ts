// What happens at a city when troops reach it. The rules settle it here, and the bots foresee it.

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

/** Settles all the columns that arrive in one tick. Their order makes no difference. */
export function fight(owner: number | null, garrison: number, columns: readonly Column[]): Battle {
  let reinforcements = 0;
  const pooled = new Map<number, number>();
  for (const column of columns) {
    if (column.owner === owner) reinforcements += column.troops;
    else pooled.set(column.owner, (pooled.get(column.owner) ?? 0) + column.troops);
  }
  const attackers = [...pooled].sort(([a], [b]) => a - b).map(([owner, troops]) => ({ owner, troops }));
  const [first, second] = attackers.toSorted((a, b) => b.troops - a.troops);
  const lead = (first?.troops ?? 0) - (second?.troops ?? 0);
  const left = garrison + reinforcements - lead;
  const captor = first && lead > 0 && left <= 0 ? first.owner : null;
  return { reinforcements, attackers, captor, population: Math.abs(left) };
}

// How a crowd is split into tables and teams. The room deals by this, and the host's screen shows it beforehand.

export interface Split<T> {
  /** Of every table. Bots take those that are left over. */
  readonly seats: number;
  /** By table, and then by team. A table without teams has one group. */
  readonly tables: readonly (readonly (readonly T[])[])[];
}

export interface Terms {
  /** The fewest that the game needs, and the most at one table. */
  readonly fewest: number;
  readonly size: number;
  readonly teams: number;
}

/** Largest first. */
export function evenShares(count: number, parts: number): number[] {
  return Array.from({ length: parts }, (_, part) => Math.floor((count + parts - 1 - part) / parts));
}

export function shareOut<T>(items: readonly T[], parts: number): T[][] {
  const rest = [...items];
  return evenShares(items.length, parts).map((share) => rest.splice(0, share));
}

/** As few tables as will do, as even as can be. Neighbours in `people` sit together. */
export function split<T>(people: readonly T[], { fewest, size, teams }: Terms): Split<T> {
  const tables = shareOut(people, Math.ceil(people.length / size));
  const groups = Math.max(1, teams);
  const even = groups * Math.ceil((tables[0]?.length ?? 0) / groups);
  return {
    seats: Math.max(fewest, Math.min(size, even)),
    tables: tables.map((table) => shareOut(table, groups)),
  };
}

/**
 * Keeps teams together, whatever `size` is. Those who have none fill the gaps in them, up to `size`, and then make new
 * teams. Neighbours in `kept` meet.
 */
export function splitKeeping<T>(
  kept: readonly (readonly T[])[],
  newcomers: readonly T[],
  { fewest, size, teams }: Terms,
): Split<T> {
  const groups = kept.filter(({ length }) => length > 0).map((team) => [...team]);
  const most = Math.max(Math.floor(size / teams), ...groups.map(({ length }) => length));
  const rest = newcomers.filter((newcomer) => {
    const [smallest] = groups.toSorted((a, b) => a.length - b.length);
    return !(smallest && smallest.length < most && smallest.push(newcomer));
  });
  groups.push(...shareOut(rest, Math.ceil(rest.length / most)));
  return {
    seats: Math.max(fewest, teams * Math.max(0, ...groups.map(({ length }) => length))),
    tables: shareOut(groups, Math.ceil(groups.length / teams)),
  };
}

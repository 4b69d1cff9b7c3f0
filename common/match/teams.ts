// Who is on which team: where a newcomer goes, and how to make teams even.

interface Member {
  readonly team?: number | null;
}

/** The first of those with the fewest. Undefined at a table without teams. */
export function smallestTeam(members: readonly Member[], count: number): number | undefined {
  const sizes = Array.from({ length: count }, (_, team) => members.filter((one) => one.team === team).length);
  return count === 0 ? undefined : sizes.indexOf(Math.min(...sizes));
}

/** Whether there is anyone to play against. */
export function hasRivals(members: readonly Member[]): boolean {
  return members.some(({ team }) => typeof team !== 'number' || team !== members[0]?.team);
}

/**
 * A team for each weight. Sizes differ by one at most, and the totals by as little as any swap of two can make them, so
 * the smaller teams get the heavier players.
 */
export function balanced(weights: readonly number[], count: number): number[] {
  const players = weights.map((weight, at) => ({ weight, team: at % count }));
  const total = (team: number): number =>
    players.reduce((sum, player) => sum + (player.team === team ? player.weight : 0), 0);
  for (;;) {
    // What a swap takes off the sum of the totals' squares, halved.
    const swaps = players.flatMap((a) =>
      players.map((b) => {
        const moved = a.weight - b.weight;
        return { a, b, gain: moved * (total(a.team) - total(b.team) - moved) };
      }),
    );
    const [best] = swaps.sort((one, other) => other.gain - one.gain);
    if (!best || best.gain < 1e-9) return players.map(({ team }) => team);
    [best.a.team, best.b.team] = [best.b.team, best.a.team];
  }
}

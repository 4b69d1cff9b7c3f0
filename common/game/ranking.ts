// Places by merit, for a result and for a scoreboard that must agree with it.

/** What ranks someone, weightiest first. Higher is better. */
export type Merits = readonly number[];

function compare(a: Merits, b: Merits): number {
  const index = a.findIndex((merit, at) => merit !== b[at]);
  return index < 0 ? 0 : (b[index] ?? 0) - (a[index] ?? 0);
}

/** Best first. Equals share a place, and stay in the order in which they were given. */
export function rank<T>(
  players: readonly T[],
  meritsOf: (player: T) => Merits,
): [player: T, place: number][] {
  const sorted = players
    .map((player) => ({ player, merits: meritsOf(player) }))
    .sort((a, b) => compare(a.merits, b.merits));
  let place = 1;
  return sorted.map(({ player, merits }, at) => {
    if (compare(sorted[place - 1]?.merits ?? merits, merits) !== 0) place = at + 1;
    return [player, place];
  });
}

/** The seat that has first place to itself, if one does. */
export function soleLeader([first, second]: readonly { seat: number; place: number }[]): number | null {
  return first && second?.place !== 1 ? first.seat : null;
}

/** For an award: the figure, or 0 if it is too small to deserve one. */
export function atLeast(figure: number, least: number): number {
  return figure >= least ? figure : 0;
}

/** The outcome of a round that the highest `score` wins. Every other field of a line becomes a figure of the result. */
export function byScore<Line extends { readonly seat: number; readonly score: number }>(
  lines: readonly Line[],
  ending = 'score',
): { winner: number | null; ranking: (Line & { place: number })[]; ending: string } {
  const ranking = rank(lines, ({ score }) => [score]).map(([line, place]) => ({ ...line, place }));
  return { winner: soleLeader(ranking), ranking, ending };
}

// The vote on a table's next map.

/** The maps that have votes, most first. Of equals, the one that the table is on stays ahead. */
export function mostWanted(voters: readonly { readonly vote?: string }[], current: string): string[] {
  const votes = voters.flatMap(({ vote }) => vote ?? []);
  const support = (map: string): number =>
    votes.filter((vote) => vote === map).length + (map === current ? 0.5 : 0);
  return [...new Set(votes)].sort((a, b) => support(b) - support(a));
}

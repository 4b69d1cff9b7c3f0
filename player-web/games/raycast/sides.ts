// The teams and flags of a view. The replays of the first release have neither.

import type { RaycastView } from '#common/games/raycast/view.ts';

const NONE = [] as const;

export function flagsOf(view: Partial<RaycastView>): RaycastView['flags'] {
  return view.flags ?? NONE;
}

export function teamsOf(view: Partial<RaycastView>): RaycastView['teams'] {
  return view.teams ?? NONE;
}

/** The team of a seat that need not be in sight. */
export function teamAt({ scores }: Partial<RaycastView>, seat: number | null): number | null {
  // A plain loop, since the renderer asks for every body, and allocates nothing.
  for (const score of scores ?? NONE) if (score.seat === seat) return score.team;
  return null;
}

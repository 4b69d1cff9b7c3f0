// Who fights whom. A side is a team, or without teams one player.

import type { ConquistaView } from './view.ts';

/** Gives a number that allies share, and nobody else. It is null for what is neutral. */
export type SideOf = (owner: number | null) => number | null;

export const ALONE: SideOf = (owner) => owner;

/** The replays of the first release have no `teams`. */
export function sidesIn({ teams = [] }: Partial<Pick<ConquistaView, 'teams'>>): SideOf {
  return teams.length === 0 ? ALONE : (owner) => teams.find(({ seat }) => seat === owner)?.team ?? null;
}

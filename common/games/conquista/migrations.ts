// How a round that an earlier Sala saved becomes one of today's. A released step is never edited: add another.

import type { Migration } from 'sala/game';

/** A round has teams, and counts more of what each player has done. */
function fromVersion1({ state }: { readonly state: { readonly players: readonly object[] } }): void {
  Object.assign(state, { teams: [] });
  for (const player of state.players) Object.assign(player, { repelled: 0, aid: 0 });
}

export const migrations: readonly Migration[] = [fromVersion1];

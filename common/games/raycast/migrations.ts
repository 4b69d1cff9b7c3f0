// How a round that an earlier Sala saved becomes one of today's. A released step is never edited: add another.

import type { Migration } from '#common/game/contract.ts';

interface PlayerV1 {
  readonly avatar: { readonly status: string };
  readonly since: number;
}

/** An avatar says when it went out. */
function addOutAt({ state }: { readonly state: { readonly players: readonly PlayerV1[] } }): void {
  for (const { avatar, since } of state.players) {
    Object.assign(avatar, { outAt: avatar.status === 'out' ? since : null });
  }
}

export const migrations: readonly Migration[] = [addOutAt];

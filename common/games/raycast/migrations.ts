// How a round that an earlier Sala saved becomes one of today's. A released step is never edited: add another.

import type { Migration } from 'sala/game';
import { layoutOf } from './layout.ts';
import type { RaycastMap } from './map.ts';

interface ItemV1 {
  readonly id: number;
}

interface StateV1 {
  doors?: readonly { readonly kind: string; readonly locked: boolean; readonly open: number }[];
  items?: readonly ItemV1[];
  readonly players: readonly { readonly avatar: { readonly status: string }; readonly since: number }[];
  readonly ajar: readonly { readonly door: number }[];
  readonly restock: readonly { readonly item: ItemV1; readonly at: number }[];
}

/**
 * An avatar says when it went out. In place of every door and item, the state has how they differ from the map's.
 * A bot hears shots, and no longer counts them. A round has teams and flags.
 */
function fromVersion1(
  { state, minds }: { readonly state: StateV1; readonly minds: { shots?: object }[] },
  map: RaycastMap,
): void {
  const { doors = [], items = [], ajar, restock, players } = state;
  for (const player of players) {
    const { avatar, since } = player;
    Object.assign(avatar, { outAt: avatar.status === 'out' ? since : null, team: null });
    Object.assign(player, { captures: 0, defences: 0 });
  }
  const present = new Set(items.map(({ id }) => id));
  Object.assign(state, {
    ajar: ajar.map((one) => ({ ...one, open: doors[one.door]?.open ?? 0 })),
    unlocked: doors.flatMap(({ kind, locked }, index) => (kind === 'locked_door' && !locked ? index : [])),
    taken: layoutOf(map)
      .items.map(({ id }) => id)
      .filter((id) => !present.has(id)),
    drops: items.filter(({ id }) => id >= map.width * map.height),
    restock: restock.map(({ item, at }) => ({ id: item.id, at })),
    teams: [],
    sectors: 0,
    flags: [],
  });
  delete state.doors;
  delete state.items;
  for (const mind of minds) delete mind.shots;
}

export const migrations: readonly Migration[] = [fromVersion1];

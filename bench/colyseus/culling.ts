// Keeps a client's `StateView` to what the rules say that its seat sees. Only a list that has changed is looked at.

import type { Schema, StateView } from '@colyseus/schema';
import type { RaycastView } from '#common/games/raycast/view.ts';
import type { FilteredState } from './schema.ts';

function follow<One>(
  view: StateView,
  all: { get(key: string): Schema | undefined },
  keyOf: (one: One) => number,
  now: readonly One[],
  before: readonly One[] = [],
): void {
  if (
    now === before ||
    (now.length === before.length && now.every((one, at) => keyOf(one) === keyOf(before[at] as One)))
  )
    return;
  const [wanted, had] = [new Set(now.map(keyOf)), new Set(before.map(keyOf))];
  for (const key of had) {
    const gone = !wanted.has(key) && all.get(String(key));
    if (gone) view.remove(gone);
  }
  for (const key of wanted) {
    const come = !had.has(key) && all.get(String(key));
    if (come) view.add(come);
  }
}

const seatOf = ({ seat }: { readonly seat: number }): number => seat;
const idOf = ({ id }: { readonly id: number }): number => id;

export function cull(
  view: StateView,
  state: FilteredState,
  seen: RaycastView,
  before: RaycastView | undefined,
): void {
  follow(view, state.players, seatOf, seen.players, before?.players);
  follow(view, state.items, idOf, seen.items, before?.items);
  follow(view, state.rockets, idOf, seen.rockets, before?.rockets);
  follow(view, state.bodies, idOf, seen.bodies, before?.bodies);
}

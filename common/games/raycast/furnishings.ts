// A round's doors and items as the view lists them. The state keeps only how they differ from the map's, so
// these lists are worked out when that changes, and are the map's own until then.

import { type Layout, layoutOf } from './layout.ts';
import type { RaycastRound, RaycastState } from './state.ts';
import type { DoorView, ItemView } from './view.ts';
import type { Ground } from './walk.ts';

interface DoorList extends Ground, Pick<RaycastState, 'ajar' | 'unlocked'> {
  readonly doors: readonly DoorView[];
}

export type Ajar = Pick<RaycastState['ajar'][number], 'door' | 'open'>;
export type Stock = Pick<RaycastState, 'taken' | 'drops'>;

interface ItemList extends Stock {
  readonly items: readonly ItemView[];
}

/** Each with the parts of the state that it was made from. */
const doorLists = new WeakMap<RaycastState, DoorList>();
const itemLists = new WeakMap<RaycastState, ItemList>();
const stocks = new WeakMap<readonly ItemView[], Stock>();

export function groundOf({ map, state }: RaycastRound): Ground & Pick<DoorList, 'doors'> {
  const { ajar, unlocked } = state;
  const known = doorLists.get(state);
  if (known?.ajar === ajar && known.unlocked === unlocked) return known;
  const layout = layoutOf(map);
  const list = { layout, doors: listDoors(layout, state), ajar, unlocked };
  doorLists.set(state, list);
  return list;
}

/** In order of id. */
export function itemsOf({ map, state }: RaycastRound): readonly ItemView[] {
  const { taken, drops } = state;
  const known = itemLists.get(state);
  if (known?.taken === taken && known.drops === drops) return known.items;
  const items = listItems(layoutOf(map), state);
  itemLists.set(state, { items, taken, drops });
  return items;
}

export function listDoors(
  { shutDoors }: Layout,
  { ajar, unlocked }: { readonly ajar: readonly Ajar[]; readonly unlocked: readonly number[] },
): readonly DoorView[] {
  if (ajar.length === 0 && unlocked.length === 0) return shutDoors;
  const doors = shutDoors.slice();
  const alter = (index: number, open: number): void => {
    const door = shutDoors[index];
    if (door) doors[index] = { row: door.row, column: door.column, kind: door.kind, locked: false, open };
  };
  for (const door of unlocked) alter(door, 0);
  for (const { door, open } of ajar) alter(door, open);
  return doors;
}

export function listItems({ items, itemsBefore }: Layout, { taken, drops }: Stock): readonly ItemView[] {
  if (taken.length === 0 && drops.length === 0) return items;
  const listed = new Array<ItemView>(items.length - taken.length + drops.length);
  let [from, to] = [0, 0];
  const copyUpTo = (end: number): void => {
    while (from < end) listed[to++] = items[from++] as ItemView;
  };
  for (const id of taken) {
    copyUpTo(itemsBefore[id] ?? 0);
    from++;
  }
  copyUpTo(items.length);
  for (const drop of drops) listed[to++] = drop;
  stocks.set(listed, { taken, drops });
  return listed;
}

/** What a view's list of items was made from. One that came over the wire is worked out. */
export function stockOf(layout: Layout, items: readonly ItemView[]): Stock {
  const known = stocks.get(items);
  if (known) return known;
  const present = new Set(items.map(({ id }) => id));
  const stock = {
    taken: layout.items.flatMap(({ id }) => (present.has(id) ? [] : id)),
    drops: items.filter(({ id }) => id >= layout.cells.length),
  };
  stocks.set(items, stock);
  return stock;
}

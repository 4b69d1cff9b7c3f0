// The items on the floor: laid out by the map, taken, dropped by the dead, and brought back.

import { shuffled } from '#common/game/random.ts';
import type { Layout } from './layout.ts';
import { ITEMS, type ItemKind, isOneOf, type RaycastMap } from './map.ts';
import { benefitOf } from './pickup.ts';
import { canSee, distanceBetween } from './sight.ts';
import { change, groundOf, living, type RaycastRound, type RaycastState, type Tell } from './state.ts';
import { BODY_RADIUS, MAX_DROPS, PICKUP_REACH, RESTOCK_TICKS, TREASURE } from './tuning.ts';
import type { ItemView, PlayerView } from './view.ts';
import { middleOf, type Point } from './walk.ts';

/** Drops lie apart so that each can be seen, but where the body stood, so never in a wall. */
const SCATTER = BODY_RADIUS * 0.75;

export function firstDropId({ width, height }: RaycastMap): number {
  return width * height;
}

export function layOutItems({ things, width }: Layout): ItemView[] {
  return things.flatMap(({ tile, ...cell }) => {
    const { x, y } = middleOf(cell);
    return isOneOf(ITEMS, tile) ? [{ id: cell.row * width + cell.column, kind: tile, x, y }] : [];
  });
}

export function takeItems(round: RaycastRound, tell: Tell): void {
  const { map, state } = round;
  // Shuffled, so that no seat always wins a dead heat.
  for (const player of shuffled(state.random, living(state))) {
    for (const item of itemsTouching(round, player.avatar)) {
      const benefit = benefitOf(item.kind, player.avatar);
      if (!benefit) continue;
      change(player, benefit);
      state.items = state.items.toSpliced(indexFrom(state.items, item.id), 1);
      // Keys come back too: one that is spent or hoarded would shut the other locked doors for good.
      const returns = item.id < firstDropId(map) && !(item.kind in TREASURE);
      if (returns) state.restock.push({ item, at: state.tick + RESTOCK_TICKS });
      tell({ type: 'took', seat: player.avatar.seat, kind: item.kind });
    }
  }
}

export function restock(state: RaycastState): void {
  for (let due = state.restock[0]; due && due.at <= state.tick; due = state.restock[0]) {
    state.restock.shift();
    state.items = state.items.toSpliced(indexFrom(state.items, due.item.id), 0, due.item);
  }
}

export function dropBelongings({ map, state }: RaycastRound, { x, y, chosen, key }: PlayerView): void {
  const drop = (kind: ItemKind, right: number, down: number): ItemView => ({
    id: state.nextId++,
    kind,
    x: x + right * SCATTER,
    y: y + down * SCATTER,
  });
  const first = indexFrom(state.items, firstDropId(map));
  const drops = [...state.items.slice(first), drop('bullets', -1, 1)];
  if (chosen !== 'knife' && chosen !== 'pistol') drops.push(drop(chosen, 0, -1));
  if (key) drops.push(drop('key', 1, 1));
  state.items = state.items.slice(0, first).concat(drops.slice(-MAX_DROPS));
}

/** Of a map's thousands of items it looks only at those in the rows within reach. */
function itemsTouching(round: RaycastRound, at: Point): ItemView[] {
  const { map, state } = round;
  const { items } = state;
  const touching: ItemView[] = [];
  const endRow = Math.min(map.height, Math.ceil(at.y + PICKUP_REACH));
  const search = (firstId: number, endId: number): void => {
    for (let index = indexFrom(items, firstId); index < items.length; index++) {
      const item = items[index];
      if (!item || item.id >= endId) return;
      if (Math.abs(item.x - at.x) >= PICKUP_REACH) continue;
      if (distanceBetween(at, item) < PICKUP_REACH && canSee(groundOf(round), at, item)) touching.push(item);
    }
  };
  search(Math.floor(at.y - PICKUP_REACH) * map.width, endRow * map.width);
  search(firstDropId(map), Infinity);
  return touching;
}

/** Where the first item with this id or a higher one is. */
function indexFrom(items: readonly ItemView[], id: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.id ?? id) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

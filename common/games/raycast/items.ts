// The items on the floor: taken, dropped by the dead, and brought back.

import { shuffled } from 'sala/game';
import { groundOf, type Stock } from './furnishings.ts';
import { itemsAround } from './layout.ts';
import type { ItemKind, RaycastMap } from './map.ts';
import { benefitOf } from './pickup.ts';
import { canSee, distanceBetween } from './sight.ts';
import { change, living, type RaycastRound, type RaycastState, type Tell } from './state.ts';
import { BODY_RADIUS, MAX_DROPS, PICKUP_REACH, RESTOCK_TICKS, TREASURE } from './tuning.ts';
import type { ItemView, PlayerView } from './view.ts';
import type { Point } from './walk.ts';

/** Drops lie apart so that each can be seen, but where the body stood, so never in a wall. */
const SCATTER = BODY_RADIUS * 0.75;

export function firstDropId({ width, height }: RaycastMap): number {
  return width * height;
}

export function takeItems(round: RaycastRound, tell: Tell): void {
  const { map, state } = round;
  // Shuffled, so that no seat always wins a dead heat.
  for (const player of shuffled(state.random, living(state))) {
    for (const item of itemsTouching(round, player.avatar)) {
      const benefit = benefitOf(item.kind, player.avatar);
      if (!benefit) continue;
      change(player, benefit);
      if (item.id >= firstDropId(map)) {
        state.drops = state.drops.filter((drop) => drop !== item);
      } else {
        state.taken = state.taken.toSpliced(indexFrom(state.taken, item.id), 0, item.id);
        // Keys come back too: one that is spent or hoarded would shut the other locked doors for good.
        if (!(item.kind in TREASURE)) state.restock.push({ id: item.id, at: state.tick + RESTOCK_TICKS });
      }
      tell({ type: 'took', seat: player.avatar.seat, kind: item.kind });
    }
  }
}

export function restock(state: RaycastState): void {
  for (let due = state.restock[0]; due && due.at <= state.tick; due = state.restock[0]) {
    state.restock.shift();
    state.taken = state.taken.toSpliced(indexFrom(state.taken, due.id), 1);
  }
}

export function dropBelongings({ state }: RaycastRound, { x, y, chosen, key }: PlayerView): void {
  const drop = (kind: ItemKind, right: number, down: number): ItemView => ({
    id: state.nextId++,
    kind,
    x: x + right * SCATTER,
    y: y + down * SCATTER,
  });
  const drops = [...state.drops, drop('bullets', -1, 1)];
  if (chosen !== 'knife' && chosen !== 'pistol') drops.push(drop(chosen, 0, -1));
  if (key) drops.push(drop('key', 1, 1));
  state.drops = drops.slice(-MAX_DROPS);
}

/** Whether one of the map's own items is gone. */
export function isTaken({ taken }: Stock, id: number): boolean {
  return taken[indexFrom(taken, id)] === id;
}

function itemsTouching(round: RaycastRound, at: Point): ItemView[] {
  const { state } = round;
  const ground = groundOf(round);
  const touches = (item: ItemView): boolean =>
    distanceBetween(at, item) < PICKUP_REACH && canSee(ground, at, item);
  const around = itemsAround(ground.layout, at.x, at.y, PICKUP_REACH);
  const touching = around.filter((item) => !isTaken(state, item.id) && touches(item));
  for (const drop of state.drops) if (touches(drop)) touching.push(drop);
  return touching;
}

/** Where this id, or the first higher one, is among ids in rising order. */
function indexFrom(ids: readonly number[], id: number): number {
  let [low, high] = [0, ids.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ids[middle] ?? id) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

// What a bot believes about items and locks. It knows the map as a regular player does, but learns
// what has been taken, dropped or unlocked only by coming across it.

import { cellOf } from './bot-geometry.ts';
import { trimMemory } from './bot-mind.ts';
import type { Reach } from './bot-paths.ts';
import { inSight, type Scene } from './bot-scene.ts';
import { stockOf } from './furnishings.ts';
import { isTaken } from './items.ts';
import { type Cell, cellAt, itemAt, itemsAround, type Layout } from './layout.ts';
import type { ItemKind } from './map.ts';
import { canSee, distanceBetween } from './sight.ts';
import { RESTOCK_TICKS, TREASURE } from './tuning.ts';
import type { ItemView, RaycastView } from './view.ts';
import { middleOf, type Point } from './walk.ts';

/** In cells: how far off it makes out an item, and how near it needs no look to know. */
const MAKES_OUT = 8;
const UNDERFOOT = 1.2;
/** Infinity does not survive JSON. */
const NEVER = Number.MAX_SAFE_INTEGER;
const DROPS_REMEMBERED = 8;
const MISSING_REMEMBERED = 256;
/** The nearest so many, when it chooses an errand. It is more than it can remember to be missing. */
const ITEMS_WEIGHED = 400;

export function takeStock(scene: Scene, { items, doors }: RaycastView): void {
  const { mind, me, ground } = scene;
  const { layout } = ground;
  const stock = stockOf(layout, items);
  const noticed = (place: Point): boolean => {
    const gap = distanceBetween(me, place);
    return gap < UNDERFOOT ? canSee(ground, me, place) : gap < MAKES_OUT && inSight(scene, place);
  };

  for (const item of itemsAround(layout, me.x, me.y, MAKES_OUT)) {
    const { id, kind } = item;
    const gone = isTaken(stock, id);
    // A look at an item that is there, and that it expects, would teach it nothing.
    if ((!gone && mind.missing[id] === undefined) || mind.missing[id] === NEVER || !noticed(item)) continue;
    if (gone) mind.missing[id] = kind in TREASURE ? NEVER : mind.clock + RESTOCK_TICKS;
    else delete mind.missing[id];
  }
  const elsewhere = mind.drops.filter((drop) => !noticed(drop));
  mind.drops = [...elsewhere, ...stock.drops.filter(noticed)].slice(-DROPS_REMEMBERED);

  if (mind.unlocked.length === layout.locks) return;
  for (const [index, door] of doors.entries()) {
    if (door.kind !== 'locked_door' || door.locked || mind.unlocked.includes(index)) continue;
    const place = middleOf(door);
    if (distanceBetween(me, place) < UNDERFOOT || noticed(place)) mind.unlocked.push(index);
  }
}

/** On a map with very many items, it forgets the farthest of those that it found missing. */
export function forgetFarItems({ mind, me, ground: { layout } }: Scene): void {
  if (layout.items.length <= MISSING_REMEMBERED) return;
  const place = (id: number): Point => ({ x: id % layout.width, y: Math.floor(id / layout.width) });
  trimMemory(mind.missing, MISSING_REMEMBERED, (id) => distanceBetween(me, place(id)));
}

/**
 * The items in reach that it expects to find. Of the map's own it gives the nearest of each kind, and any
 * where it is heading, since no other could be a better errand.
 */
export function prospects(scene: Scene, reach: Reach): ItemView[] {
  const { mind, ground } = scene;
  const goal = mind.errand?.route.at(-1);
  const nearest = new Map<ItemKind, number>();
  const items: ItemView[] = [];
  let weighed = 0;
  for (const cell of reach.cells) {
    const item = itemAt(ground.layout, cell);
    if (!item) continue;
    if (++weighed > ITEMS_WEIGHED) break;
    const steps = reach.stepsTo(cell);
    const isGoal = item.x === goal?.x && item.y === goal.y;
    if ((steps > (nearest.get(item.kind) ?? steps) && !isGoal) || !expects(scene, item.id)) continue;
    if (!nearest.has(item.kind)) nearest.set(item.kind, steps);
    items.push(item);
  }
  const drops = mind.drops.filter((drop) => reach.stepsTo(cellOf(drop)) < Infinity);
  return [...drops, ...items];
}

export function expects({ mind, ground: { layout } }: Scene, item: number): boolean {
  if (isDrop(layout, item)) return mind.drops.some(({ id }) => id === item);
  return (mind.missing[item] ?? 0) <= mind.clock;
}

/** The doors in reach that it takes to be still locked. */
export function knownLocks({ mind, ground: { layout } }: Scene, reach: Reach): Cell[] {
  return reach.cells.filter(({ row, column }) => {
    const door = cellAt(layout, row, column);
    return door >= 0 && layout.doors[door]?.kind === 'locked_door' && !mind.unlocked.includes(door);
  });
}

/** The ids of a map's own items are the indexes of their cells. */
function isDrop({ cells }: Layout, item: number): boolean {
  return item >= cells.length;
}

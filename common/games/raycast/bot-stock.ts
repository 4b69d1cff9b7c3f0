// What a bot believes about items and locks. It knows the map as a regular player does, but learns
// what has been taken, dropped or unlocked only by coming across it.

import { cellOf } from './bot-geometry.ts';
import { inSight, type Scene } from './bot-scene.ts';
import { layOutItems } from './items.ts';
import type { Cell, Layout } from './layout.ts';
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

export function takeStock(scene: Scene, { items, doors }: RaycastView): void {
  const { mind, me, ground } = scene;
  const { layout } = ground;
  const near = (cell: Cell): boolean =>
    Math.abs(cell.row - me.y) < MAKES_OUT + 1 && Math.abs(cell.column - me.x) < MAKES_OUT + 1;
  const noticed = (place: Point): boolean => {
    const gap = distanceBetween(me, place);
    return gap < UNDERFOOT ? canSee(ground, me, place) : gap < MAKES_OUT && inSight(scene, place);
  };

  const found = items.filter(noticed);
  for (const { id, kind } of usualItems(layout, near).filter(noticed)) {
    if (found.some((item) => item.id === id)) delete mind.missing[id];
    else mind.missing[id] = kind in TREASURE ? NEVER : mind.clock + RESTOCK_TICKS;
  }
  const elsewhere = mind.drops.filter((drop) => !noticed(drop));
  mind.drops = [...elsewhere, ...found.filter(({ id }) => isDrop(layout, id))].slice(-DROPS_REMEMBERED);

  doors.forEach((door, index) => {
    if (door.kind !== 'locked_door' || door.locked || mind.unlocked.includes(index)) return;
    const place = middleOf(door);
    if (distanceBetween(me, place) < UNDERFOOT || noticed(place)) mind.unlocked.push(index);
  });
}

/** The items that it expects to find in an area. */
export function prospects(scene: Scene, within: (cell: Cell) => boolean): ItemView[] {
  const drops = scene.mind.drops.filter((drop) => within(cellOf(drop)));
  return [...drops, ...usualItems(scene.ground.layout, within).filter(({ id }) => expects(scene, id))];
}

export function expects({ mind, ground: { layout } }: Scene, item: number): boolean {
  if (isDrop(layout, item)) return mind.drops.some(({ id }) => id === item);
  return (mind.missing[item] ?? 0) <= mind.clock;
}

/** The locked doors that it takes to be still locked. */
export function knownLocks({ mind, ground: { layout } }: Scene): Cell[] {
  return layout.doors.filter(({ kind }, index) => kind === 'locked_door' && !mind.unlocked.includes(index));
}

function usualItems(layout: Layout, within: (cell: Cell) => boolean): ItemView[] {
  return layOutItems({ ...layout, things: layout.things.filter(within) });
}

/** The ids of a map's own items are the indexes of their cells. */
function isDrop({ cells }: Layout, item: number): boolean {
  return item >= cells.length;
}

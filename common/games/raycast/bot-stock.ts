// What a bot believes about items and locks. It knows the map as a regular player does, but learns
// what has been taken, dropped or unlocked only by coming across it.

import { cellOf, centreOf, distance } from './bot-geometry.ts';
import { inSight, type Scene } from './bot-scene.ts';
import { ticks } from './bot-skills.ts';
import type { Cell, Layout } from './layout.ts';
import { ITEMS, type ItemKind, isOneOf } from './map.ts';
import { canSee } from './sight.ts';
import type { RaycastView } from './view.ts';
import type { Point } from './walk.ts';

export interface Prospect extends Point {
  readonly kind: ItemKind;
}

/** In cells: how far off it makes out an item, and how near it needs no look to know. */
const MAKES_OUT = 8;
const UNDERFOOT = 1.2;
const RESTOCKING = ticks(20);
const TREASURE = ['cross', 'cup', 'chest', 'crown'] as const;
/** Infinity does not survive JSON. */
const NEVER = Number.MAX_SAFE_INTEGER;
const DROPS_REMEMBERED = 8;

export function takeStock(scene: Scene, { items, doors }: RaycastView): void {
  const { mind, me, ground } = scene;
  const { layout } = ground;
  const noticed = (place: Point): boolean => {
    const gap = distance(me, place);
    return gap < UNDERFOOT ? canSee(ground, me, place) : gap < MAKES_OUT && inSight(scene, place);
  };

  const strays = items.filter(noticed);
  for (const thing of layout.things) {
    const place = centreOf(thing);
    if (!noticed(place) || !isOneOf(ITEMS, thing.tile)) continue;
    const index = strays.findIndex((item) => item.kind === thing.tile && distance(item, place) === 0);
    const key = keyOf(layout, thing);
    if (index >= 0) {
      strays.splice(index, 1);
      delete mind.missing[key];
    } else {
      mind.missing[key] = isOneOf(TREASURE, thing.tile) ? NEVER : mind.clock + RESTOCKING;
    }
  }
  const elsewhere = mind.drops.filter((drop) => !noticed(drop));
  mind.drops = [...elsewhere, ...strays.map((item) => ({ ...item }))].slice(-DROPS_REMEMBERED);

  doors.forEach((door, index) => {
    if (door.kind !== 'locked_door' || door.locked || mind.unlocked.includes(index)) return;
    const place = centreOf(door);
    if (distance(me, place) < UNDERFOOT || noticed(place)) mind.unlocked.push(index);
  });
}

/** The items that it expects to find. */
export function prospects({ mind, ground: { layout } }: Scene): Prospect[] {
  const expected: Prospect[] = [...mind.drops];
  for (const thing of layout.things) {
    if (isOneOf(ITEMS, thing.tile) && (mind.missing[keyOf(layout, thing)] ?? 0) <= mind.clock) {
      expected.push({ kind: thing.tile, ...centreOf(thing) });
    }
  }
  return expected;
}

/** Whether it still expects an item at the end of its errand. */
export function expectsItemAt({ mind, ground: { layout } }: Scene, place: Point): boolean {
  if (mind.drops.some((drop) => distance(drop, place) === 0)) return true;
  const cell = cellOf(place);
  return distance(centreOf(cell), place) === 0 && (mind.missing[keyOf(layout, cell)] ?? 0) <= mind.clock;
}

/** The locked doors that it takes to be still locked. */
export function knownLocks({ mind, ground: { layout } }: Scene): Cell[] {
  return layout.doors.filter(({ kind }, index) => kind === 'locked_door' && !mind.unlocked.includes(index));
}

function keyOf({ width }: Layout, { row, column }: Cell): number {
  return row * width + column;
}

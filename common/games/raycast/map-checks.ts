// What would spoil a match on a map. The checks know cells, and nothing of files.

import type { Cell } from './layout.ts';
import { DOORS, ITEMS, isOneOf, type RaycastMap, SYMBOLS, type Tile } from './map.ts';
import {
  areasOf,
  cellOf,
  cellsWhere,
  flood,
  isWalkable,
  mainArea,
  needsNoKey,
  type Plan,
  planOf,
} from './map-areas.ts';
import { SEATS } from './tuning.ts';

export interface Finding {
  /** A map with an error cannot be played. */
  readonly severity: 'error' | 'warning';
  /** Null when it is about the whole map. */
  readonly cell: Cell | null;
  readonly message: string;
}

export function nameCell({ row, column }: Cell): string {
  return `row ${row}, column ${column}`;
}

function warning(plan: Plan, index: number, what: string, fault: string): Finding {
  const cell = cellOf(plan, index);
  return { severity: 'warning', cell, message: `the ${what} at ${nameCell(cell)} ${fault}` };
}

function spawnsOf(plan: Plan): number[] {
  return cellsWhere(plan, (tile) => tile === 'spawn');
}

function seatsOn(plan: Plan): number {
  const free = flood(plan, spawnsOf(plan), (tile) => isWalkable(tile) && !isOneOf(DOORS, tile));
  return Math.min(free.size, SEATS.max);
}

/** A player for each free cell in the rooms that have a spawn point, since nobody appears beyond a door. */
export function countSeats(map: RaycastMap): number {
  return seatsOn(planOf(map));
}

function checkSpawns(plan: Plan, spawns: readonly number[]): Finding[] {
  const main = new Set(mainArea(plan, 'spawn'));
  const first = nameCell(cellOf(plan, spawns.find((index) => main.has(index)) ?? 0));
  const fault = `is cut off from the one at ${first}, by walls, furniture or a locked door`;
  return spawns
    .filter((index) => !main.has(index))
    .map((index) => warning(plan, index, 'spawn point', fault));
}

/** Keys come back, so one within reach opens every lock. What else a lock shuts away is not listed. */
function checkLocks(plan: Plan, spawns: readonly number[], connected: ReadonlySet<number>): Finding[] {
  const find = (wanted: Tile): number[] =>
    cellsWhere(plan, (tile) => tile === wanted).filter((index) => connected.has(index));
  const keys = find('key');
  const keyless = flood(plan, spawns, needsNoKey);
  if (keys.some((index) => keyless.has(index))) return [];
  const cause = plan.tiles.includes('key') ? 'no key can be reached' : 'the map has no key';
  return [
    ...keys.map((index) => warning(plan, index, 'key', 'is behind the locked door that needs it')),
    ...find('locked_door').map((index) => warning(plan, index, 'locked door', `never opens: ${cause}`)),
  ];
}

function checkReach(plan: Plan, connected: ReadonlySet<number>): Finding[] {
  const fault = 'cannot be reached from any spawn point';
  return areasOf(plan, (tile, index) => isWalkable(tile) && !connected.has(index)).flatMap((area) => {
    const items = area.flatMap((index) => {
      const tile = plan.tiles[index] ?? 'floor';
      return isOneOf(ITEMS, tile) ? warning(plan, index, `${tile.replace('_', ' ')} item`, fault) : [];
    });
    if (items.length === area.length) return items;
    const what = area.length === 1 ? 'cell' : `area of ${area.length} cells`;
    return [warning(plan, area[0] ?? 0, what, fault), ...items];
  });
}

/** An error comes alone. */
export function checkMap(map: RaycastMap): Finding[] {
  const plan = planOf(map);
  const spawns = spawnsOf(plan);
  const [first] = spawns;
  if (first === undefined) {
    const message = `the map has no spawn point: put a ${SYMBOLS.spawn} where players may begin`;
    return [{ severity: 'error', cell: null, message }];
  }
  if (seatsOn(plan) < SEATS.min) {
    const fault = `has no free cell beside it, so there is no room for ${SEATS.min} players`;
    return [{ ...warning(plan, first, 'only spawn point', fault), severity: 'error' }];
  }
  const connected = new Set(flood(plan, spawns, isWalkable).keys());
  return [
    ...checkSpawns(plan, spawns),
    ...checkLocks(plan, spawns, connected),
    ...checkReach(plan, connected),
  ];
}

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
  neighbours,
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
  const around = [...flood(plan, spawnsOf(plan), needsNoKey).keys()];
  const free = around.filter((index) => !isOneOf(DOORS, plan.tiles[index] ?? 'door'));
  return Math.min(free.length, SEATS.max);
}

/** A player for each cell that is no doorway and can be reached from a spawn point without a key. */
export function countSeats(map: RaycastMap): number {
  return seatsOn(planOf(map));
}

/** A lock uses up its key, so a cell behind two locks takes two keys, found in time. */
function reachable(plan: Plan, spawns: readonly number[]): Set<number> {
  const reached = new Set<number>();
  let keys = 0;
  for (let entrances = spawns; keys >= 0 && entrances.length > 0; keys--) {
    const gained = [
      ...flood(plan, entrances, (tile, index) => needsNoKey(tile) && !reached.has(index)).keys(),
    ];
    for (const index of gained) reached.add(index);
    keys += gained.filter((index) => plan.tiles[index] === 'key').length;
    entrances = gained
      .flatMap((index) => neighbours(plan, index))
      .filter((index) => plan.tiles[index] === 'locked_door' && !reached.has(index));
  }
  return reached;
}

function checkSpawns(plan: Plan, spawns: readonly number[]): Finding[] {
  const main = new Set(mainArea(plan, 'spawn'));
  const first = nameCell(cellOf(plan, spawns.find((index) => main.has(index)) ?? 0));
  const fault = `is cut off from the one at ${first}, by walls, furniture or a locked door`;
  return spawns
    .filter((index) => !main.has(index))
    .map((index) => warning(plan, index, 'spawn point', fault));
}

/** What lies behind a lock that cannot be opened is put down to the lock and its key, and not listed. */
function checkLocks(plan: Plan, reached: ReadonlySet<number>, connected: ReadonlySet<number>): Finding[] {
  const shut = (wanted: Tile): number[] =>
    cellsWhere(plan, (tile) => tile === wanted).filter(
      (index) => connected.has(index) && !reached.has(index),
    );
  const fault = plan.tiles.includes('key')
    ? 'never opens: too few keys can be reached before it, and each lock uses one up'
    : 'never opens: the map has no key';
  return [
    ...shut('key').map((index) => warning(plan, index, 'key', 'is behind the locked door that needs it')),
    ...shut('locked_door').map((index) => warning(plan, index, 'locked door', fault)),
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
    const fault = `has no free cell within reach, so there is no room for ${SEATS.min} players`;
    return [{ ...warning(plan, first, 'only spawn point', fault), severity: 'error' }];
  }
  const connected = new Set(flood(plan, spawns, isWalkable).keys());
  return [
    ...checkSpawns(plan, spawns),
    ...checkLocks(plan, reachable(plan, spawns), connected),
    ...checkReach(plan, connected),
  ];
}

// What would spoil a match on a map. The checks know cells, and nothing of files.

import type { MapFinding } from 'sala/game';
import type { Cell } from './layout.ts';
import {
  DOORS,
  FLAGS,
  ITEMS,
  type ItemKind,
  isOneOf,
  isSpawn,
  type RaycastMap,
  SYMBOLS,
  type Tile,
} from './map.ts';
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
  UNREACHED,
} from './map-areas.ts';
import { type Lack, lacksForFlags, sayLack } from './map-flags.ts';
import { type Excess, excessesOf } from './map-limits.ts';
import { sayExcess } from './map-wording.ts';
import { SEATS } from './tuning.ts';

type Fault =
  | { readonly code: 'no_spawn' }
  | { readonly code: 'no_room'; readonly players: number }
  | ({ readonly code: 'too_many' } & Excess)
  /** `from` is a spawn point of the main area. */
  | { readonly code: 'spawn_cut_off'; readonly from: Cell }
  | { readonly code: 'key_behind_lock' }
  | { readonly code: 'lock_without_key' }
  | { readonly code: 'lock_key_unreachable' }
  | { readonly code: 'unreachable_area'; readonly size: number }
  | { readonly code: 'unreachable_item'; readonly item: ItemKind }
  | Lack;

export type Finding = MapFinding &
  Fault & {
    /** Null when it is about the whole map. An area is known by its top left cell. */
    readonly cell: Cell | null;
  };

function nameCell({ row, column }: Cell): string {
  return `row ${row}, column ${column}`;
}

function explain(fault: Fault, at: string): string {
  const unreachable = `at ${at} cannot be reached from any spawn point`;
  switch (fault.code) {
    case 'no_spawn':
      return `the map has no spawn point: put a ${SYMBOLS.spawn} where players may begin`;
    case 'no_room':
      return `the only spawn point at ${at} has no free cell beside it, so there is no room for ${fault.players} players`;
    case 'too_many':
      return sayExcess(fault).message;
    case 'spawn_cut_off':
      return `the spawn point at ${at} is cut off from the one at ${nameCell(fault.from)}, by walls, furniture or a locked door`;
    case 'key_behind_lock':
      return `the key at ${at} is behind the locked door that needs it`;
    case 'lock_without_key':
      return `the locked door at ${at} never opens: the map has no key`;
    case 'lock_key_unreachable':
      return `the locked door at ${at} never opens: no key can be reached`;
    case 'unreachable_area':
      return `the ${fault.size === 1 ? 'cell' : `area of ${fault.size} cells`} ${unreachable}`;
    case 'unreachable_item':
      return `the ${fault.item.replace('_', ' ')} item ${unreachable}`;
    default:
      return `capture the flag needs ${sayLack(fault)}`;
  }
}

function error(cell: Cell | null, fault: Fault): Finding {
  return { severity: 'error', cell, message: explain(fault, cell ? nameCell(cell) : ''), ...fault };
}

function warning(plan: Plan, index: number, fault: Fault): Finding {
  const cell = cellOf(plan, index);
  return { severity: 'warning', cell, message: explain(fault, nameCell(cell)), ...fault };
}

function spawnsOf(plan: Plan): number[] {
  return cellsWhere(plan, isSpawn);
}

function seatsOn(plan: Plan): number {
  const spawns = spawnsOf(plan);
  let free = spawns.length;
  flood(plan, spawns, (tile) => {
    const enters = free < SEATS.max && isWalkable(tile) && !isOneOf(DOORS, tile);
    if (enters) free++;
    return enters;
  });
  return Math.min(free, SEATS.max);
}

/** A player for each free cell in the rooms that have a spawn point, since nobody appears beyond a door. */
export function countSeats(map: RaycastMap): number {
  return seatsOn(planOf(map));
}

function checkLimits(map: RaycastMap): Finding[] {
  return excessesOf(map).map((excess) => ({
    severity: 'warning',
    cell: null,
    message: sayExcess(excess).message,
    code: 'too_many',
    ...excess,
  }));
}

function checkSpawns(plan: Plan, spawns: readonly number[]): Finding[] {
  const main = new Set(mainArea(plan, isSpawn));
  const from = cellOf(plan, spawns.find((index) => main.has(index)) ?? 0);
  return spawns
    .filter((index) => !main.has(index))
    .map((index) => warning(plan, index, { code: 'spawn_cut_off', from }));
}

/** Keys come back, so one within reach opens every lock. What else a lock shuts away is not listed. */
function checkLocks(plan: Plan, spawns: readonly number[], connected: Int32Array): Finding[] {
  const find = (wanted: Tile): number[] =>
    cellsWhere(plan, (tile) => tile === wanted).filter((index) => connected[index] !== UNREACHED);
  const keys = find('key');
  const keyless = flood(plan, spawns, needsNoKey);
  if (keys.some((index) => keyless[index] !== UNREACHED)) return [];
  const code = plan.tiles.includes('key') ? 'lock_key_unreachable' : 'lock_without_key';
  return [
    ...keys.map((index) => warning(plan, index, { code: 'key_behind_lock' })),
    ...find('locked_door').map((index) => warning(plan, index, { code })),
  ];
}

function checkReach(plan: Plan, connected: Int32Array): Finding[] {
  return areasOf(plan, (tile, index) => isWalkable(tile) && connected[index] === UNREACHED).flatMap(
    (area) => {
      const items = area.flatMap((index) => {
        const tile = plan.tiles[index] ?? 'floor';
        return isOneOf(ITEMS, tile) ? warning(plan, index, { code: 'unreachable_item', item: tile }) : [];
      });
      if (items.length === area.length) return items;
      return [warning(plan, area[0] ?? 0, { code: 'unreachable_area', size: area.length }), ...items];
    },
  );
}

/** A map with no flag at all is not meant for them. */
function checkFlags(plan: Plan): Finding[] {
  if (!FLAGS.some((flag) => plan.tiles.includes(flag))) return [];
  return lacksForFlags(plan).map((lack) => ({
    ...lack,
    severity: 'warning',
    cell: lack.index === undefined ? null : cellOf(plan, lack.index),
    message: explain(lack, ''),
  }));
}

/** An error comes alone. */
export function checkMap(map: RaycastMap): Finding[] {
  const plan = planOf(map);
  const spawns = spawnsOf(plan);
  const [first] = spawns;
  if (first === undefined) return [error(null, { code: 'no_spawn' })];
  if (seatsOn(plan) < SEATS.min) return [error(cellOf(plan, first), { code: 'no_room', players: SEATS.min })];
  const connected = flood(plan, spawns, isWalkable);
  return [
    ...checkLimits(map),
    ...checkSpawns(plan, spawns),
    ...checkLocks(plan, spawns, connected),
    ...checkReach(plan, connected),
    ...checkFlags(plan),
  ];
}

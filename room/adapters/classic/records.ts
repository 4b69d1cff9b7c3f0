// Writes the records that a classic client is sent, each as docs/reference/classic.md lists its fields.

import type { RaycastMap, Tile } from '#common/games/raycast/map.ts';
import { planOf } from '#common/games/raycast/map-areas.ts';
import { TILE_CODES } from '#common/games/raycast/map-classic-export.ts';
import { DOOR_PASSABLE, type WeaponName } from '#common/games/raycast/tuning.ts';
import type { DoorView, ItemView, PlayerView, RaycastView } from '#common/games/raycast/view.ts';
import { middleOf, type Point } from '#common/games/raycast/walk.ts';
import type { MatchListing } from '#common/protocol/view.ts';

const CELL_PIXELS = 64;
const UNLIMITED_LIVES = -1;
const WEAPON_CODES: Readonly<Record<WeaponName, number>> = {
  machine_gun: 1,
  chain_gun: 2,
  knife: 3,
  pistol: 4,
  rocket_launcher: 5,
};

export interface Player extends PlayerView {
  readonly name: string;
  /** Whether they shot or stabbed in this tick. */
  readonly firing: boolean;
}

function ints(values: readonly number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (let index = 0; index < values.length; index++) bytes.writeInt32BE(values[index] ?? 0, 4 * index);
  return bytes;
}

function record(...fields: readonly (number | Buffer)[]): Buffer {
  return Buffer.concat(fields.map((field) => (typeof field === 'number' ? ints([field]) : field)));
}

const sized = (field: Buffer): Buffer => record(field.length, field);
const text = (words: string): Buffer => sized(Buffer.from(words));
const counted = (entries: readonly Buffer[]): Buffer => record(entries.length, Buffer.concat(entries));
const codeOf = (tile: Tile): number => TILE_CODES[tile] ?? 0;

/** Rounded down, so that dividing by 64 gives the cell that it is in. */
function pixels({ x, y, angle = 0 }: Point & { readonly angle?: number }): number[] {
  return [Math.floor(x * CELL_PIXELS), Math.floor(y * CELL_PIXELS), Math.round(angle) % 360];
}

export const position = (place: Parameters<typeof pixels>[0]): Buffer => ints(pixels(place));

export const isOpen = ({ open }: DoorView): boolean => open >= DOOR_PASSABLE;

function player(one: Player): Buffer {
  const { seat, name, health, weapon, firing, lives, bullets, kills, treasure, fired } = one;
  const figures = ints([health, WEAPON_CODES[weapon], Number(firing), lives ?? UNLIMITED_LIVES, bullets]);
  return record(seat, text(name), figures, sized(position(one)), sized(ints([kills, treasure, fired])));
}

const item = (one: ItemView): number[] => [one.id, codeOf(one.kind), ...pixels(one)];
const door = (one: DoorView): number[] => [
  one.row,
  one.column,
  Number(isOpen(one)),
  ...pixels(middleOf(one)),
];

/** A count, and then each entry after its size. One buffer holds them all, since a map may have thousands. */
function listed<T>(entries: readonly T[], fieldsOf: (entry: T) => number[]): Buffer {
  const values = [entries.length];
  for (const entry of entries) {
    const fields = fieldsOf(entry);
    values.push(4 * fields.length, ...fields);
  }
  return ints(values);
}

const cellCodes = new WeakMap<RaycastMap, Buffer>();

function cellsOf(map: RaycastMap): Buffer {
  const cells = cellCodes.get(map) ?? ints(planOf(map).tiles.map(codeOf));
  cellCodes.set(map, cells);
  return cells;
}

export function state(players: readonly Player[], map: RaycastMap, { items, doors }: RaycastView): Buffer {
  return record(
    counted(players.map(player).map(sized)),
    map.height,
    map.width,
    cellsOf(map),
    listed(items, item),
    listed(doors, door),
  );
}

export const answers = {
  refused: record(-1),
  playerId: (seat: number): Buffer => record(seat),
  matchList: (matches: readonly MatchListing[]): Buffer =>
    counted(matches.map(({ title, players, seats }) => record(text(title), players, seats))),
} as const;

export const updates = {
  movement: (one: Player): Buffer => record(0, player(one)),
  attack: (attacker: Player, hit: readonly Player[]): Buffer =>
    record(6, sized(player(attacker)), counted(hit.map(player).map(sized))),
  door: (one: DoorView): Buffer => record(7, ...door(one)),
  weaponChange: ({ seat, weapon }: Player): Buffer => record(10, seat, WEAPON_CODES[weapon]),
  matchStarted: (whole: Buffer): Buffer => record(11, whole),
  matchEnded: (whole: Buffer): Buffer => record(12, whole),
  itemTaken: (one: ItemView): Buffer => record(13, sized(ints(item(one)))),
  itemAdded: (one: ItemView): Buffer => record(14, sized(ints(item(one)))),
} as const;

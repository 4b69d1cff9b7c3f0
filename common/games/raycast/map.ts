// A Fortaleza map: a picture with one character a cell, and what each character means.

export const WALLS = ['grey_wall', 'blue_wall', 'wood_wall'] as const;
export const DOORS = ['door', 'locked_door', 'secret_wall'] as const;
export const ITEMS = [
  'food',
  'medkit',
  'blood',
  'bullets',
  'machine_gun',
  'chain_gun',
  'rocket_launcher',
  'key',
  'cross',
  'cup',
  'chest',
  'crown',
] as const;
/** These stop players, but not shots. */
export const FURNITURE = ['table', 'barrel', 'tank'] as const;
export const ORNAMENTS = ['puddle', 'lamp', 'skeleton'] as const;

export type WallKind = (typeof WALLS)[number];
export type DoorKind = (typeof DOORS)[number];
export type ItemKind = (typeof ITEMS)[number];
export type DecorationKind = (typeof FURNITURE)[number] | (typeof ORNAMENTS)[number];
export type Tile = 'floor' | 'spawn' | WallKind | DoorKind | ItemKind | DecorationKind;

/** All are ASCII, so that a row's length is its width. */
export const SYMBOLS: Readonly<Record<Tile, string>> = {
  floor: '.',
  spawn: '@',
  grey_wall: 'X',
  blue_wall: 'B',
  wood_wall: 'W',
  door: 'D',
  locked_door: 'L',
  secret_wall: 'S',
  food: 'f',
  medkit: '+',
  blood: 'v',
  bullets: 'a',
  machine_gun: 'm',
  chain_gun: 'g',
  rocket_launcher: 'r',
  key: 'k',
  cross: '1',
  cup: '2',
  chest: '3',
  crown: '4',
  table: 't',
  barrel: 'o',
  tank: 'u',
  puddle: '~',
  lamp: 'i',
  skeleton: 's',
};

export const TILES_BY_SYMBOL: ReadonlyMap<string, Tile> = new Map(
  Object.entries(SYMBOLS).map(([tile, symbol]) => [symbol, tile as Tile]),
);

/** The cell at (row, column) spans x from column to column + 1, and y from row to row + 1. */
export interface RaycastMap {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** `height` rows of `width` symbols, with at least one spawn point among them. */
  readonly rows: readonly string[];
}

/** Outside the map is wall. */
export function tileAt({ rows }: RaycastMap, row: number, column: number): Tile {
  return TILES_BY_SYMBOL.get(rows[row]?.[column] ?? '') ?? 'grey_wall';
}

export function isOneOf<K extends Tile>(kinds: readonly K[], tile: Tile): tile is K {
  return (kinds as readonly Tile[]).includes(tile);
}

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
/** By team. Where nobody plays in teams, a team's spawn point is like any other. */
export const TEAM_SPAWNS = ['spawn_0', 'spawn_1', 'spawn_2', 'spawn_3'] as const;
export const SPAWNS = ['spawn', ...TEAM_SPAWNS] as const;
export const FLAGS = ['flag_0', 'flag_1'] as const;

export type WallKind = (typeof WALLS)[number];
export type DoorKind = (typeof DOORS)[number];
export type ItemKind = (typeof ITEMS)[number];
export type DecorationKind = (typeof FURNITURE)[number] | (typeof ORNAMENTS)[number];
export type Tile =
  | 'floor'
  | (typeof SPAWNS)[number]
  | (typeof FLAGS)[number]
  | WallKind
  | DoorKind
  | ItemKind
  | DecorationKind;

/** All are ASCII, so that a row's length is its width. */
export const SYMBOLS: Readonly<Record<Tile, string>> = {
  floor: '.',
  spawn: '@',
  spawn_0: 'p',
  spawn_1: 'q',
  spawn_2: 'y',
  spawn_3: 'z',
  flag_0: 'P',
  flag_1: 'Q',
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

export function isSpawn(tile: Tile): boolean {
  return isOneOf(SPAWNS, tile);
}

/** Whose flag or spawn point it is, if it is a team's. */
export function teamOfTile(tile: Tile): number | undefined {
  if (isOneOf(FLAGS, tile)) return FLAGS.indexOf(tile);
  return isOneOf(TEAM_SPAWNS, tile) ? TEAM_SPAWNS.indexOf(tile) : undefined;
}

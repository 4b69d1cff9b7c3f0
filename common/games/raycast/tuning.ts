// Fortaleza's numbers. Distances are in cells, and times in ticks unless they say otherwise.

export const TICK_RATE = 30;
export const SEATS = { min: 2, max: 16 } as const;

/** Steps to a cell and to a degree, on the wire and so in the rules. */
export const POSITION_STEPS = 128;
export const ANGLE_STEPS = 8;

/** Cells a second. */
export const WALK_SPEED = 4.2;
/** Half the side of the square that a player takes up. */
export const BODY_RADIUS = 0.25;
/** How far furniture stands back from the edges of its cell. */
export const FURNITURE_INSET = 0.1875;
/** How far open a door must be, from 0 to 1, to let a player in. */
export const DOOR_PASSABLE = 0.75;

export const MAX_HEALTH = 100;
export const MAX_BULLETS = 100;

/** In the order of the number keys. */
export const WEAPON_NAMES = ['knife', 'pistol', 'machine_gun', 'chain_gun', 'rocket_launcher'] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

export interface Weapon {
  /** Bullets a shot. */
  readonly cost: number;
  /** Whether holding the trigger fires again. */
  readonly repeats: boolean;
  /** Shots to a pull of the trigger, and the time between them. */
  readonly burst: number;
  readonly interval: number;
  /** From the last shot of one pull to the first of the next. */
  readonly recovery: number;
}

export const WEAPONS: Readonly<Record<WeaponName, Weapon>> = {
  knife: { cost: 0, repeats: true, burst: 1, interval: 0, recovery: 12 },
  pistol: { cost: 1, repeats: false, burst: 1, interval: 0, recovery: 8 },
  machine_gun: { cost: 1, repeats: true, burst: 5, interval: 2, recovery: 14 },
  chain_gun: { cost: 1, repeats: true, burst: 1, interval: 0, recovery: 3 },
  rocket_launcher: { cost: 5, repeats: true, burst: 1, interval: 0, recovery: 30 },
};

/** From choosing a weapon to its first shot. */
export const DRAW_TICKS = 6;

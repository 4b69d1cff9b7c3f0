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

export interface Harm {
  /** Damage up to `FALLOFF.from` away, and from `FALLOFF.to` on. Between them it falls evenly. */
  readonly near: number;
  readonly far: number;
  readonly range: number;
  /** How far from a player's middle a shot may pass and still hit. */
  readonly width: number;
}

export type InstantWeapon = Exclude<WeaponName, 'rocket_launcher'>;

export const HARM: Readonly<Record<InstantWeapon, Harm>> = {
  knife: { near: 30, far: 30, range: 1.25, width: 0.5 },
  pistol: { near: 16, far: 9, range: Infinity, width: 0.35 },
  machine_gun: { near: 10, far: 6, range: Infinity, width: 0.35 },
  chain_gun: { near: 9, far: 7, range: Infinity, width: 0.35 },
};
export const FALLOFF = { from: 2, to: 16 } as const;
/** What each cell of distance adds to a shot's width, since a far target is only a few pixels wide. */
export const AIM_ALLOWANCE = 0.008;

export const ROCKET = {
  /** Cells a second. */
  speed: 13,
  /** How near to a player's middle it must pass to go off. */
  width: 0.35,
  /** How far short of a wall it goes off. */
  standoff: 0.125,
  /** Damage up to `core` from the blast, which falls evenly to nothing at `radius`. */
  damage: 85,
  core: 0.5,
  radius: 2.5,
} as const;

/** The health that each gives, to a player who has less than `below`. */
export const HEALING = {
  food: { health: 10, below: MAX_HEALTH },
  medkit: { health: 20, below: MAX_HEALTH },
  blood: { health: 1, below: 11 },
} as const;
export const TREASURE = { cross: 10, cup: 50, chest: 100, crown: 200 } as const;
/** In a box of bullets, found or dropped, and in a newly found weapon. */
export const PICKUP_BULLETS = 10;
/** From a player's middle to an item that they touch. */
export const PICKUP_REACH = 0.625;
/** Until a taken item is back, unless it was treasure or a drop. */
export const RESTOCK_TICKS = 20 * TICK_RATE;
/** Beyond these numbers, the oldest vanish. */
export const MAX_DROPS = 48;
export const MAX_BODIES = 24;

/** How far a door slides in a tick. The wire has it in 32nds. */
export const DOOR_SLIDE = 3 / 32;
export const DOOR_OPEN_TICKS = 4 * TICK_RATE;
/** A door waits for anyone this near its cell, so a lagging player who saw it open gets through. */
export const DOOR_CLEARANCE = 0.5;
/** How far from a door's cell it can be used, and by how many degrees one may face away from its middle. */
export const USE = { reach: 1.25, angle: 65 } as const;
/** Between the rattles of a locked door that is being tried. */
export const RATTLE_TICKS = 15;

export const SPAWN_BULLETS = 24;
export const RESPAWN_TICKS = 2 * TICK_RATE;
export const SHIELD_TICKS = TICK_RATE;
export const SPAWNING = {
  /** An opponent who can see a place counts as this share of their distance from it. */
  seen: 0.5,
  /** Chance takes up to this share off a place's distance, so that nobody can lie in wait. */
  luck: 0.25,
  /** With an opponent this near every spawn point, so many cells of the floor around them serve too. */
  crowded: 2,
  overflow: 256,
  /** The most spawn points that are weighed for one spawn. */
  weighed: 40,
} as const;

export const FLAG = {
  /** From a player's middle to a flag that they touch. */
  reach: 0.75,
  /** Until one that was dropped goes home by itself. */
  returnTicks: 20 * TICK_RATE,
  /** A kill this near one's own flag defends it. */
  guarded: 6,
  /** The longest overtime. It is never longer than the round was. */
  overtimeTicks: 120 * TICK_RATE,
} as const;

/** How far each sound carries. */
export const EARSHOT = {
  step: 9,
  knife: 7,
  pistol: 28,
  machine_gun: 28,
  chain_gun: 32,
  rocket_launcher: 32,
  blast: 44,
  hurt: 14,
  death: 14,
  spawn: 14,
  pickup: 14,
  door: 14,
} as const;
export type Noise = keyof typeof EARSHOT;
/** The ticks between two footfalls, and how far a player must have gone in them to be heard. */
export const FOOTFALL = { ticks: 10, distance: 0.7 } as const;

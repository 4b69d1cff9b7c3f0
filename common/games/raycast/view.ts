// What can be seen of a round of Fortaleza, what can happen in it, and how players steer.

import { busy, choice, fixed, flag, int, list, nullable, struct, type ValueOf, variant } from 'sala/game';
import { DOORS, ITEMS } from './map.ts';
import { ANGLE_STEPS, EARSHOT, type Noise, POSITION_STEPS, WEAPON_NAMES } from './tuning.ts';

const coordinate = busy(fixed(POSITION_STEPS, 'linear'), 16);
const moving = { x: coordinate, y: coordinate };
const place = { x: fixed(POSITION_STEPS), y: fixed(POSITION_STEPS) };
/** Degrees from 0 up to 360, where 0 is +x and 90 is -y. */
const angle = fixed(ANGLE_STEPS, 'angle');
const weapon = choice(WEAPON_NAMES);

/** `dead` until the respawn. `out` for good: with no lives left, or by forfeit. */
const status = choice(['alive', 'dead', 'out']);

export const playerFields = struct({
  seat: int,
  team: nullable(int),
  ...moving,
  angle: busy(angle, 16),
  status,
  /** The tick in which they went out. */
  outAt: nullable(int),
  health: int,
  bullets: int,
  /** In hand. */
  weapon,
  trigger: struct({
    /** Inputs until the next shot. */
    cooldown: busy(int, 1),
    /** Shots left of the burst under way. */
    burst: int,
    /** Whether it has fired since it was last let go. */
    spent: flag,
    /** Every shot and stab so far. */
    shots: int,
  }),
  /** What `weapon` goes back to when there are bullets for it. */
  chosen: weapon,
  weapons: list(weapon),
  key: flag,
  /** Safe from harm, just after a respawn. */
  shielded: flag,
  /** Counting the present one. Null when they are unlimited. */
  lives: nullable(int),
  spawns: fixed(1, 'cut'),
  kills: int,
  deaths: int,
  treasure: int,
  /** Bullets fired. */
  fired: int,
});

/** `open` runs from 0 to 1: the leaf has slid that far toward its lower x or y. */
const door = struct({ row: int, column: int, kind: choice(DOORS), locked: flag, open: fixed(32, 'linear') });
const item = struct({ id: int, kind: choice(ITEMS), ...place });
const rocket = struct({ id: int, seat: int, ...moving, angle });
/** `fell` is the tick of death. */
const body = struct({ id: int, seat: int, ...place, fell: int });

/** What everyone knows of a player, in sight or not. */
const score = struct({
  seat: int,
  team: nullable(int),
  status,
  outAt: nullable(int),
  lives: nullable(int),
  kills: int,
  deaths: int,
  treasure: int,
  captures: int,
  defences: int,
});

/** It has no place of its own while it is carried. */
const teamFlag = struct({
  team: int,
  status: choice(['home', 'carried', 'dropped']),
  x: nullable(place.x),
  y: nullable(place.y),
  carrier: nullable(int),
  returnsAt: nullable(int),
});

/** From 0 degrees, in steps of 45. */
export const DIRECTIONS = [
  'east',
  'north_east',
  'north',
  'north_west',
  'west',
  'south_west',
  'south',
  'south_east',
] as const;

export const viewFields = struct({
  players: list(playerFields, 'seat'),
  scores: list(score, 'seat'),
  doors: list(door),
  items: list(item, 'id'),
  rockets: list(rocket, 'id'),
  bodies: list(body, 'id'),
  teams: list(struct({ team: int, score: int })),
  flags: list(teamFlag),
  secondsLeft: int,
  overtime: flag,
});

export const eventFields = variant({
  /** A shot or a stab, and where it ended. A rocket's ends where it was launched. */
  fired: { seat: int, weapon, ...place, struck: choice(['nothing', 'wall', 'player']) },
  /** The place is where the harm came from. */
  hurt: { seat: int, by: int, damage: int, ...place },
  /** `by` is `seat` itself for a player's own rocket. */
  killed: { seat: int, by: int, weapon },
  spawned: { seat: int },
  exploded: place,
  took: { seat: int, kind: choice(ITEMS) },
  /** `door` is an index in `doors`. */
  opened: { seat: int, door: int, unlocked: flag },
  closing: { door: int },
  /** A locked door was tried without a key. */
  rattled: { seat: int, door: int },
  /** `team` is the flag's. `by` is null for one that went home by itself. */
  flag: { what: choice(['taken', 'dropped', 'returned', 'captured']), team: int, by: nullable(int) },
  /** A footfall, for those who cannot see whose it is. */
  trod: { seat: int },
  /** In place of any event that was out of sight, but within earshot. */
  heard: {
    sound: choice(Object.keys(EARSHOT) as Noise[]),
    direction: choice(DIRECTIONS),
    distance: choice(['near', 'middling', 'far']),
  },
});

export const inputFields = struct({
  forward: fixed(16, 'linear'),
  /** To the right. */
  strafe: fixed(16, 'linear'),
  angle,
  fire: flag,
  use: flag,
  /** Null keeps the one that is chosen. */
  weapon: nullable(weapon),
});

export type PlayerView = ValueOf<typeof playerFields>;
export type ScoreView = ValueOf<typeof score>;
export type DoorView = ValueOf<typeof door>;
export type ItemView = ValueOf<typeof item>;
export type RocketView = ValueOf<typeof rocket>;
export type BodyView = ValueOf<typeof body>;
export type FlagView = ValueOf<typeof teamFlag>;
export type RaycastView = ValueOf<typeof viewFields>;
export type RaycastEvent = ValueOf<typeof eventFields>;
export type RaycastInput = ValueOf<typeof inputFields>;

export type Deeds = Pick<ScoreView, 'captures' | 'defences'>;
export type Tally = Pick<PlayerView, 'kills' | 'deaths' | 'treasure' | 'fired'> & Deeds;

/** A line of the ranking. */
export type RaycastStanding = Tally & { readonly seat: number; readonly place: number };

export type RaycastEnding = 'survivor' | 'time' | 'captures' | 'overtime';

// What everyone sees of a round of Noodle Run, what they are told has happened, and how they steer.
// Places are in world coordinates.

import { busy, choice, fixed, flag, int, list, nullable, struct, type ValueOf, variant } from 'sala/game';
import { POSITION_STEPS } from './tuning.ts';

const moving = busy(fixed(POSITION_STEPS, 'linear'), 256);
const place = { x: fixed(POSITION_STEPS), y: fixed(POSITION_STEPS) };
const placed = struct({ id: int, x: int, y: int });

/** Its timers count the inputs that are left, down to 0. */
export const ninjaFields = struct({
  seat: int,
  /** The middle of the feet. */
  x: moving,
  y: moving,
  /** Units a second. */
  vx: int,
  vy: busy(int, 128),
  /** 1 is right, and -1 left. */
  facing: int,
  grounded: flag,
  /** `caught` by the samurai, or `gone` by forfeit. */
  status: choice(['running', 'caught', 'gone']),
  /** Runs faster for it. */
  behind: flag,
  /** Until `behind` changes. */
  shift: int,
  stun: int,
  swing: int,
  cooldown: int,
  /** Every swing, and every jump, so far. */
  swings: int,
  jumps: int,
  /** While it runs, a jump still works off a ledge. */
  grace: int,
  /** While it runs, a press of jump waits for the ground. */
  buffer: int,
  /** While it runs, the last jump would soften a punch. */
  dodge: int,
  jumpHeld: flag,
  /** The tick as this ninja's inputs count it, which places the limit on its lead. */
  clock: busy(int, 1),
});

/** The warning lasts from the tick `called` to `lands`, when the hero punches. He then stays a moment. */
const sumashu = struct({
  /** Null for the samurai. */
  by: nullable(int),
  targets: list(int),
  called: int,
  /** A target's own jump meets it at the frame's `avatarTick`, so that is the clock to cue them by. */
  lands: int,
  /** The targets who jumped in time. Empty until it lands. */
  softened: list(int),
});

const ENDINGS = ['caught', 'finish', 'samurai', 'forfeit'] as const;

export const viewFields = struct({
  players: list(ninjaFields, 'seat'),
  /** The left edge of the view. */
  scroll: moving,
  /** From 0 to 1. */
  progress: busy(fixed(1000), 1),
  /** The seat that has the bowl. */
  carrier: nullable(int),
  /** Its centre, until a ninja takes it. */
  bowl: nullable(struct({ x: int, y: int })),
  /** Top left corners of those in sight. */
  platforms: list(placed, 'id'),
  /** Centres of those in sight and not yet taken. */
  pickups: list(placed, 'id'),
  sumashu: nullable(sumashu),
  ending: nullable(choice(ENDINGS)),
});

export const eventFields = variant({
  /** The first to touch the bowl. */
  took: { seat: int },
  /** An attack landed on `seat`, who stood at that place. */
  hit: { seat: int, by: int, stole: flag, ...place },
  /** A pickup was taken there, and the warning begins. `by` is null for the samurai. */
  summoned: { by: nullable(int), ...place },
  punched: { seat: int, softened: flag, ...place },
  caught: { seat: int },
});

export const inputFields = struct({ move: fixed(16, 'linear'), jump: flag, attack: flag });

export type NinjaView = ValueOf<typeof ninjaFields>;
export type SumashuView = ValueOf<typeof sumashu>;
export type NoodleView = ValueOf<typeof viewFields>;
export type NoodleEvent = ValueOf<typeof eventFields>;
export type NoodleInput = ValueOf<typeof inputFields>;
export type NoodleEnding = (typeof ENDINGS)[number];

export const REST: NoodleInput = { move: 0, jump: false, attack: false };

/** A line of the ranking. */
export type NoodleStanding = {
  readonly seat: number;
  readonly place: number;
  readonly status: NinjaView['status'];
  readonly steals: number;
  /** Sumashu pickups taken. */
  readonly pickups: number;
  /** Whole seconds with the bowl. */
  readonly carried: number;
};

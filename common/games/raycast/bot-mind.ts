// What a bot remembers between ticks. Times are readings of its own `clock`.

import { type BotLevel, createRandom, type Random } from 'sala/game';
import type { ItemView } from './view.ts';
import type { Point } from './walk.ts';

/** The opponent that it is watching, as last seen. */
export interface Foe extends Point {
  readonly seat: number;
  readonly shielded: boolean;
  /** Cells a tick, across the bot's own motion. It trails the truth, so a change of step fools it. */
  readonly drift: Point;
  readonly noticed: number;
  readonly seen: number;
}

/** Where an opponent was last seen, or roughly where one was heard. */
export interface Lead extends Point {
  /** When it has had time to react. */
  readonly from: number;
  /** Until when it keeps its eyes on the place. */
  readonly watched: number;
}

export interface Errand {
  readonly purpose:
    | 'fetch'
    | 'unlock'
    | 'hunt'
    | 'roam'
    | 'answer'
    | 'attack'
    | 'flank'
    | 'seize'
    | 'carry'
    | 'escort'
    | 'recover'
    | 'guard';
  /** The id of what it is fetching. */
  readonly item: number | null;
  /** The places still to pass, of which the first is where it is heading. */
  readonly route: Point[];
  /** When to weigh it against the others again. */
  review: number;
}

export interface BotMind {
  readonly level: BotLevel;
  readonly random: Random;
  /** Ticks since it was seated. */
  clock: number;

  /** Its own health and place a tick ago. Null while it is dead. */
  before: (Point & { readonly health: number }) | null;
  foe: Foe | null;
  lead: Lead | null;

  /** The map's items that it found missing, by id, and when each is worth another look. */
  readonly missing: Record<number, number>;
  /** What it has seen the dead leave behind. */
  drops: ItemView[];
  /** The locked doors that it has seen unlocked. */
  readonly unlocked: number[];
  /** When it was last in each district of the map. */
  readonly visited: Record<number, number>;
  errand: Errand | null;

  /** Degrees by which its aim is off. */
  aimError: number;
  /** When its finger may next come down, and when it lifts again. */
  finger: { readonly down: number; readonly up: number };
  /** Its sidestep in a fight: 1 is to the right. */
  dodge: { readonly side: number; readonly until: number };
  /** Degrees a tick, and a share of full speed along x and y. Both change gradually. */
  spin: number;
  stride: Point;
}

export function createMind(level: BotLevel, seed: number): BotMind {
  return {
    level,
    random: createRandom(seed),
    clock: 0,
    before: null,
    foe: null,
    lead: null,
    missing: {},
    drops: [],
    unlocked: [],
    visited: {},
    errand: null,
    aimError: 0,
    finger: { down: 0, up: 0 },
    dodge: { side: 0, until: 0 },
    spin: 0,
    stride: { x: 0, y: 0 },
  };
}

/** A mind is in every checkpoint. Past `most` entries, a memory loses the quarter that matter least. */
export function trimMemory(
  memory: Record<number, number>,
  most: number,
  remoteness: (key: number) => number,
): void {
  const keys = Object.keys(memory);
  if (keys.length <= most) return;
  const ranked = keys.map(Number).sort((a, b) => remoteness(a) - remoteness(b));
  for (const key of ranked.slice(0.75 * most)) delete memory[key];
}

// The state of a round, how it starts, and what of it everyone sees.

import { createRandom, type Deal, type Emit, quantise, type Random, type Round } from 'sala/game';
import type { BotMind } from './bot-mind.ts';
import { type Course, type Placed, platformsBetween } from './course.ts';
import { progressAt, scrollAt } from './scroll.ts';
import { ATTACK, ITEM_SIZE, POSITION_STEPS, START_X, STREET_Y, VIEW } from './tuning.ts';
import type { NinjaView, NoodleEnding, NoodleEvent, NoodleInput, NoodleView, SumashuView } from './view.ts';

export interface Runner {
  /** Replaced, never changed, so that views and the past can keep it. */
  ninja: NinjaView;
  /** The number of the last swing that landed. Each lands once. */
  landed: number;
  steals: number;
  pickups: number;
  carriedTicks: number;
}

export interface NoodleState {
  tick: number;
  random: Random;
  runners: Runner[];
  /** The ninjas of the last few ticks, for judging attacks. */
  past: (readonly NinjaView[])[];
  carrier: number | null;
  /** Those not yet taken. */
  pickups: readonly Placed[];
  sumashu: SumashuView | null;
  ending: NoodleEnding | null;
}

export interface NoodleTypes {
  map: Course;
  settings: Record<string, never>;
  state: NoodleState;
  view: NoodleView;
  event: NoodleEvent;
  command: never;
  input: NoodleInput;
  mind: BotMind;
}

export type NoodleRound = Round<NoodleTypes>;
export type Tell = Emit<NoodleTypes>;

/** Everyone starts on the same spot, so nobody is nearer the bowl. */
function ninjaAtStart(seat: number): NinjaView {
  return {
    seat,
    x: START_X,
    y: STREET_Y,
    vx: 0,
    vy: 0,
    facing: 1,
    grounded: true,
    status: 'running',
    behind: false,
    shift: 0,
    stun: 0,
    swing: 0,
    cooldown: ATTACK.truce,
    swings: 0,
    jumps: 0,
    grace: 0,
    buffer: 0,
    dodge: 0,
    jumpHeld: false,
    clock: 0,
  };
}

export function setup({ map, seats, seed }: Deal<NoodleTypes>): NoodleState {
  return {
    tick: 0,
    random: createRandom(seed),
    runners: seats.map((seat) => ({
      ninja: ninjaAtStart(seat),
      landed: 0,
      steals: 0,
      pickups: 0,
      carriedTicks: 0,
    })),
    past: [],
    carrier: null,
    pickups: map.pickups,
    sumashu: null,
    ending: null,
  };
}

export function runnerAt({ runners }: NoodleState, seat: number): Runner | undefined {
  return runners.find(({ ninja }) => ninja.seat === seat);
}

export function rivalOf({ runners }: NoodleState, seat: number): Runner | undefined {
  return runners.find(({ ninja }) => ninja.seat !== seat);
}

export function change(runner: Runner, changes: Partial<NinjaView>): void {
  runner.ninja = { ...runner.ninja, ...changes };
}

export function viewOf({ map, state }: NoodleRound): NoodleView {
  const scroll = quantise(scrollAt(state.tick), POSITION_STEPS);
  return {
    players: state.runners.map(({ ninja }) => ninja),
    scroll,
    progress: quantise(progressAt(state.tick), 1000),
    carrier: state.carrier,
    bowl: state.carrier === null ? map.bowl : null,
    platforms: platformsBetween(map, scroll, scroll + VIEW.width),
    pickups: state.pickups.filter(({ x }) => x - ITEM_SIZE / 2 < scroll + VIEW.width),
    sumashu: state.sumashu,
    ending: state.ending,
  };
}

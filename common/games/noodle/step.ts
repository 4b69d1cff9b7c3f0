// The order in which things happen in a tick.

import { rememberTick, type SeatInput } from 'sala/game';
import { isSharp, landSwings, type Swing } from './blows.ts';
import { finderOf } from './contact.ts';
import { moveNinja } from './movement.ts';
import { judge } from './outcome.ts';
import { setPace } from './pace.ts';
import { type NoodleRound, type NoodleTypes, runnerAt, type Tell } from './state.ts';
import { flyHero, takePickups } from './sumashu.ts';
import { TICK_RATE } from './tuning.ts';

export function step(round: NoodleRound, inputs: readonly SeatInput<NoodleTypes>[], tell: Tell): void {
  const { state } = round;
  if (state.ending) return;
  state.tick++;
  landSwings(state, steer(round, inputs), tell);
  carryBowl(round, tell);
  flyHero(state, tell);
  takePickups(state, tell);
  setPace(state);
  judge(round, tell);
  const ninjas = state.runners.map(({ ninja }) => ninja);
  rememberTick(state.past, ninjas, TICK_RATE);
}

/** Applies the inputs, and gives their swings, which are judged once everyone has moved. */
function steer({ map, state }: NoodleRound, inputs: readonly SeatInput<NoodleTypes>[]): Swing[] {
  const swings: Swing[] = [];
  for (const { seat, input, lag } of inputs) {
    const runner = runnerAt(state, seat);
    if (!runner) continue;
    runner.ninja = moveNinja(map, runner.ninja, input);
    if (isSharp(runner.ninja)) swings.push({ runner, ninja: runner.ninja, lag });
  }
  return swings;
}

function carryBowl({ map, state }: NoodleRound, tell: Tell): void {
  const runner = state.carrier === null ? finderOf(state, map.bowl) : runnerAt(state, state.carrier);
  if (!runner) return;
  if (state.carrier === null) tell({ type: 'took', seat: runner.ninja.seat });
  state.carrier = runner.ninja.seat;
  runner.carriedTicks++;
}

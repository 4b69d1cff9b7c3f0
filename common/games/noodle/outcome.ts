// How a round ends, and who stands where.

import type { Outcome } from 'sala/game';
import { samuraiReaches } from './contact.ts';
import { change, type NoodleRound, type NoodleState, runnerAt, type Tell } from './state.ts';
import { RUN_TICKS, TICK_RATE } from './tuning.ts';
import type { NoodleEnding, NoodleStanding } from './view.ts';

export interface NoodleOutcome extends Outcome {
  readonly ranking: readonly NoodleStanding[];
  readonly ending: NoodleEnding;
}

export function judge({ map, state }: NoodleRound, tell: Tell): void {
  if (state.carrier === null && samuraiReaches(state, map.bowl)) {
    state.ending = 'samurai';
    return;
  }
  for (const runner of state.runners) {
    if (!samuraiReaches(state, runner.ninja)) continue;
    change(runner, { status: 'caught' });
    state.ending = 'caught';
    tell({ type: 'caught', seat: runner.ninja.seat });
  }
  if (state.tick >= RUN_TICKS) state.ending ??= 'finish';
}

export function forfeit({ state }: NoodleRound, seat: number): void {
  const runner = runnerAt(state, seat);
  if (!runner) return;
  change(runner, { status: 'gone' });
  state.ending ??= 'forfeit';
}

function winnerOf({ carrier, runners }: NoodleState, ending: NoodleEnding): number | null {
  if (ending === 'samurai') return null;
  if (ending === 'finish') return carrier;
  return runners.find(({ ninja }) => ninja.status === 'running')?.ninja.seat ?? null;
}

export function outcome({ state }: NoodleRound, timeUp = false): NoodleOutcome | null {
  const ending = state.ending ?? (timeUp ? 'finish' : null);
  if (!ending) return null;
  const winner = winnerOf(state, ending);
  const ranking = state.runners.map(({ ninja: { seat, status }, steals, pickups, carriedTicks }) => ({
    seat,
    place: winner === null || winner === seat ? 1 : 2,
    status,
    steals,
    pickups,
    carried: Math.round(carriedTicks / TICK_RATE),
  }));
  return { winner, ranking: ranking.sort((a, b) => a.place - b.place), ending };
}

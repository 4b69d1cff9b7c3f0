// A match's phase, and how the timed ones run down.

import { COUNTDOWN_MS, RESUME_WAIT_MS } from '#common/protocol/limits.ts';
import type { Result, Table } from '#common/protocol/view.ts';

export type PhaseState =
  | { readonly name: 'waiting' }
  /** `forced` when the owner would not wait for those who are not ready. */
  | { readonly name: 'countdown'; readonly ticksLeft: number; readonly forced: boolean }
  /** A round that was recovered or paused: it waits for its people, and then counts down. */
  | { readonly name: 'resuming'; readonly ticksLeft: number; readonly patience: number }
  | { readonly name: 'playing' }
  | { readonly name: 'finished'; readonly result: Result };

export function countdownTicks(tickRate: number): number {
  return (COUNTDOWN_MS / 1000) * tickRate;
}

/** What a phase becomes when its match is brought back after a stop. */
export function recovered(phase: PhaseState, tickRate: number): PhaseState {
  if (phase.name === 'waiting' || phase.name === 'finished') return phase;
  return {
    name: 'resuming',
    ticksLeft: countdownTicks(tickRate),
    patience: (RESUME_WAIT_MS / 1000) * tickRate,
  };
}

/** What a phase becomes when the host ends a pause. Any countdown starts over, and waits for nobody. */
export function resumed(phase: PhaseState, tickRate: number): PhaseState {
  if (phase.name === 'waiting' || phase.name === 'finished') return phase;
  const ticksLeft = countdownTicks(tickRate);
  return phase.name === 'countdown' ? { ...phase, ticksLeft } : { name: 'resuming', ticksLeft, patience: 0 };
}

/** The same object, unless it is a timed one. */
export function afterTick(phase: PhaseState, everyoneIsBack: () => boolean): PhaseState {
  if (phase.name === 'resuming' && phase.patience > 0) {
    return { ...phase, patience: everyoneIsBack() ? 0 : phase.patience - 1 };
  }
  if (!('ticksLeft' in phase)) return phase;
  return phase.ticksLeft > 1 ? { ...phase, ticksLeft: phase.ticksLeft - 1 } : { name: 'playing' };
}

/** To programs, resuming is a countdown, which has no number until it runs. */
export function phaseView(
  phase: PhaseState,
  tickRate: number,
): Pick<Table, 'phase' | 'countdown' | 'resuming' | 'result'> {
  const resuming = phase.name === 'resuming';
  const counting = 'ticksLeft' in phase && !(resuming && phase.patience > 0);
  return {
    phase: resuming ? 'countdown' : phase.name,
    countdown: counting ? Math.ceil(phase.ticksLeft / tickRate) : null,
    resuming,
    result: phase.name === 'finished' ? phase.result : null,
  };
}

// Where a table stands in a round: its phase, and whether the host has stopped its time.

import type { Result, Table } from '#common/protocol/view.ts';
import { afterTick, countdownTicks, type PhaseState, phaseView, recovered, resumed } from './phase.ts';
import type { SavedTable } from './table-setup.ts';

export class Progress {
  readonly #tickRate: number;
  readonly #changed: () => void;
  #phase: PhaseState;
  #paused: boolean;

  /** `changed` is called whenever `view` may have. */
  constructor(tickRate: number, changed: () => void, saved?: Pick<SavedTable, 'phase' | 'paused'>) {
    const { phase = { name: 'waiting' }, paused = false } = saved ?? {};
    this.#tickRate = tickRate;
    this.#changed = changed;
    this.#paused = paused;
    this.#phase = paused ? phase : recovered(phase, tickRate);
  }

  save(): Pick<SavedTable, 'phase' | 'paused'> {
    return { phase: this.#phase, paused: this.#paused };
  }

  get name(): PhaseState['name'] {
    return this.#phase.name;
  }

  /** Whether a round has begun, even one that is paused or waits to resume. */
  get underWay(): boolean {
    return this.#phase.name === 'playing' || this.#phase.name === 'resuming';
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** Whether it counts down without waiting for those who are not ready. */
  get forced(): boolean {
    return this.#phase.name === 'countdown' && this.#phase.forced;
  }

  get view(): Pick<Table, 'phase' | 'countdown' | 'resuming' | 'result' | 'paused'> {
    return { ...phaseView(this.#phase, this.#tickRate), ...(this.#paused && { paused: true }) };
  }

  pause(): void {
    this.#paused = true;
    this.#changed();
  }

  resume(): void {
    if (!this.#paused) return;
    this.#paused = false;
    this.#enter(resumed(this.#phase, this.#tickRate));
  }

  wait(): void {
    this.#enter({ name: 'waiting' });
  }

  /** A countdown that is running goes on from where it is. */
  countDown(forced: boolean): void {
    const ticksLeft =
      this.#phase.name === 'countdown' ? this.#phase.ticksLeft : countdownTicks(this.#tickRate);
    this.#enter({ name: 'countdown', ticksLeft, forced });
  }

  /** The next tick ends any countdown. */
  hurry(): void {
    if ('ticksLeft' in this.#phase) this.#phase = { ...this.#phase, ticksLeft: 1 };
  }

  finish(result: Result): void {
    this.#enter({ name: 'finished', result });
  }

  /** True on the tick on which play begins, or goes on. */
  tick(everyoneIsBack: () => boolean): boolean {
    const before = this.#phase;
    if (!this.#paused) this.#phase = afterTick(before, everyoneIsBack);
    if (this.#phase === before) return false;
    const shown = (phase: PhaseState): number | null => phaseView(phase, this.#tickRate).countdown;
    if (shown(this.#phase) !== shown(before)) this.#changed();
    return this.#phase.name === 'playing';
  }

  #enter(phase: PhaseState): void {
    this.#phase = phase;
    this.#changed();
  }
}

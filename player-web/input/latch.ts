// Reads actions for inputs that go out once a tick, so that no press falls between two of them.

import type { Actions } from './actions.ts';

export class Latch<Action extends string> {
  readonly #actions: Actions<Action>;
  /** Presses that have been in no input yet, with their amounts. */
  readonly #fresh = new Map<Action, number>();
  /** Buttons of the input being made. What they do is drawn once they are read, and cannot be taken back. */
  #promised = new Set<Action>();
  #lastSent = new Set<Action>();

  constructor(actions: Actions<Action>) {
    this.#actions = actions;
    actions.onPress((action) => this.#fresh.set(action, actions.amount(action)));
  }

  /** From -1 to 1. */
  axis(negative: Action, positive: Action): number {
    const amount = (action: Action): number => this.#actions.amount(action) || (this.#fresh.get(action) ?? 0);
    return amount(positive) - amount(negative);
  }

  button(action: Action): boolean {
    // The room sees a second press only if an input without it lies between the two.
    const down = this.#fresh.has(action) ? !this.#lastSent.has(action) : this.#actions.amount(action) > 0;
    if (down) this.#promised.add(action);
    return this.#promised.has(action);
  }

  /** What was read has gone out. */
  sent(): void {
    for (const action of this.#fresh.keys()) if (!this.#lastSent.has(action)) this.#fresh.delete(action);
    this.#lastSent = this.#promised;
    this.#promised = new Set();
  }
}

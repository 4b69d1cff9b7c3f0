// The two sets of keys, as a pilot's controls.

import type { NoodleInput } from '#common/games/noodle/view.ts';
import type { Controls } from '#common/netcode/pilot.ts';
import { type Actions, type Bindings, bindKeys } from '#web/input/keyboard.ts';

type Action = 'left' | 'right' | 'jump' | 'attack';

export const KEY_SETS = {
  first: { left: ['KeyA'], right: ['KeyD'], jump: ['KeyW'], attack: ['KeyE'] },
  second: { left: ['ArrowLeft'], right: ['ArrowRight'], jump: ['ArrowUp'], attack: ['Enter', 'NumpadEnter'] },
} as const satisfies Record<string, Bindings<Action>>;

export type KeySet = keyof typeof KEY_SETS;

export class Keys implements Controls<NoodleInput> {
  readonly #sets: readonly KeySet[];
  /** Presses that have been in no input yet. */
  readonly #fresh = new Set<Action>();
  #bound: Actions<Action>[] = [];

  constructor(...sets: KeySet[]) {
    this.#sets = sets;
  }

  /** Returns the way to stop. */
  listen(): () => void {
    this.#bound = this.#sets.map((set) =>
      bindKeys<Action>(KEY_SETS[set], { pressed: (action) => this.#fresh.add(action) }),
    );
    return () => {
      for (const actions of this.#bound) actions.stop();
    };
  }

  read(): NoodleInput {
    const on = (action: Action): boolean =>
      this.#fresh.has(action) || this.#bound.some(({ held }) => held(action));
    return { move: Number(on('right')) - Number(on('left')), jump: on('jump'), attack: on('attack') };
  }

  sent(): void {
    this.#fresh.clear();
  }
}

// Feeds a game's actions from the keys that the player has chosen, and from the gamepads.

import { effect } from '@preact/signals';
import type { Actions } from './actions.ts';
import { dialogIsOpen } from './attention.ts';
import { type Pads, watchPads } from './gamepads.ts';
import { bindKeys } from './keyboard.ts';
import { noteSteering } from './pad-menus.ts';
import type { ActionSpec, Scheme } from './scheme.ts';

function amountOf({ pad: inputs = [], player }: ActionSpec, pads: Pads): number {
  const own = pads.filter((_, place) => player === undefined || place % 2 === player);
  return Math.max(0, ...own.flatMap((reading) => inputs.map((input) => reading?.get(input) ?? 0)));
}

function bindPads<Action extends string>(
  scheme: Scheme<Action>,
  actions: Actions<Action>,
  only?: readonly Action[],
): () => void {
  /** The button that closed a dialog is not the game's until it has been let go. */
  const muted = new Set<Action>();
  const stopWatching = watchPads((pads) => {
    const away = dialogIsOpen() || document.hidden;
    if (!only) noteSteering();
    for (const action in scheme.actions) {
      if (only && !only.includes(action)) continue;
      const amount = amountOf(scheme.actions[action], pads);
      if (away) muted.add(action);
      else if (amount === 0) muted.delete(action);
      actions.feed(muted, action, muted.has(action) ? 0 : amount);
    }
  });
  return () => {
    stopWatching();
    actions.release(muted);
  };
}

/**
 * `spares` says which keys are left to the page for now. With `only`, as for a watcher, the rest of the keys and the
 * pad are the page's. Returns the way to stop, which releases all.
 */
export function bindScheme<Action extends string>(
  scheme: Scheme<Action>,
  actions: Actions<Action>,
  spares?: (code: string) => boolean,
  only?: readonly Action[],
): () => void {
  const feed = (amount: number) => (action: Action) => actions.feed(scheme.keys, action, amount);
  const listener = { pressed: feed(1), resumed: feed(1), released: feed(0), spares };
  const stopKeys = effect(() => {
    const keys: Record<Action, readonly string[]> = { ...scheme.keys.value };
    for (const action in keys) if (only && !only.includes(action)) keys[action] = [];
    return bindKeys(keys, listener).stop;
  });
  const stopPads = bindPads(scheme, actions, only);
  return () => {
    stopKeys();
    stopPads();
  };
}

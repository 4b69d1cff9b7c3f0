// A game's declaration of its actions: their usual keys, their pad buttons and their names. From it come
// the bindings, the help, the hints and the panel that changes the keys.

import { type Dial, type Setting, setting } from '#web/storage/setting.ts';
import type { Device } from './device.ts';
import { isKeymap, type Keymap, withNewActions } from './keymap.ts';
import type { PadInput } from './pad-layout.ts';

export interface ActionSpec {
  /** As `Bindings` has them. */
  readonly keys?: readonly string[];
  readonly pad?: readonly PadInput[];
  /** Where two share the screen: whose pad does it. Otherwise any does. */
  readonly player?: 0 | 1;
}

export interface Control {
  /** Key caps or gestures, any of which will do. */
  readonly keys: readonly string[];
  readonly does: string;
}

export interface SchemeText<Action extends string> {
  readonly actions: Readonly<Record<Action, string>>;
  /** What the mouse does, and the keys that cannot be changed. */
  readonly fixed: readonly Control[];
  readonly touch: readonly Control[];
}

export interface Adjustment {
  readonly dial: Dial;
  readonly devices: readonly Device[];
  label(): string;
}

export interface Scheme<Action extends string = string> {
  readonly actions: Readonly<Record<Action, ActionSpec>>;
  readonly usualKeys: Keymap<Action>;
  /** As the player has them. */
  readonly keys: Setting<Keymap<Action>>;
  readonly adjustments: readonly Adjustment[];
  /** Letters that the game uses besides, which no action may be given. */
  readonly fixedLetters?: readonly string[];
  text(): SchemeText<Action>;
}

/** The player's keys are remembered under `id`. */
export function defineScheme<Action extends string>(
  id: string,
  actions: Readonly<Record<Action, ActionSpec>>,
  text: () => SchemeText<Action>,
  adjustments: readonly Adjustment[] = [],
): Scheme<Action> {
  const specs = Object.entries<ActionSpec>(actions);
  const usualKeys = Object.fromEntries(specs.map(([name, { keys = [] }]) => [name, keys])) as Keymap<Action>;
  const keys = setting(
    `${id}.keys`,
    usualKeys,
    (value) => isKeymap(usualKeys, value),
    (found) => withNewActions(usualKeys, found),
  );
  return { actions, usualKeys, keys, adjustments, text };
}

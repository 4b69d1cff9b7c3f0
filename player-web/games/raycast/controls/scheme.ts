// Fortaleza's actions, with their usual keys and pad buttons, and how fast each device turns.

import { type ActionSpec, defineScheme, dial, type Scheme } from 'sala/page';
import { controlText } from './text.ts';

const ACTIONS = {
  forward: { keys: ['KeyW', 'ArrowUp'], pad: ['Left up', 'Pad up'] },
  back: { keys: ['KeyS', 'ArrowDown'], pad: ['Left down', 'Pad down'] },
  left: { keys: ['KeyA', 'Comma'], pad: ['Left left'] },
  right: { keys: ['KeyD', 'Period'], pad: ['Left right'] },
  turnLeft: { keys: ['ArrowLeft'], pad: ['Pad left'] },
  turnRight: { keys: ['ArrowRight'], pad: ['Pad right'] },
  lookLeft: { pad: ['Right left'] },
  lookRight: { pad: ['Right right'] },
  fire: { keys: ['Space', 'ShiftRight', 'Numpad0'], pad: ['RT', 'X'] },
  use: { keys: ['KeyE', 'Enter'], pad: ['A', 'LT'] },
  nextWeapon: { pad: ['RB', 'Y'] },
  previousWeapon: { pad: ['LB'] },
  knife: { keys: ['Digit1'] },
  pistol: { keys: ['Digit2'] },
  machine_gun: { keys: ['Digit3'] },
  chain_gun: { keys: ['Digit4'] },
  rocket_launcher: { keys: ['Digit5'] },
  mark: { keys: ['KeyQ'], pad: ['B'] },
  scores: { keys: ['Tab'], pad: ['Back'] },
} as const satisfies Record<string, ActionSpec>;

export type Action = keyof typeof ACTIONS;

export const mouseSpeed = dial('raycast.sensitivity', { min: 1, max: 20, usual: 8 });
export const stickSpeed = dial('raycast.stick', { min: 1, max: 10, usual: 5 });

export const MAP_KEY = 'M';

const changeable = defineScheme<Action>('raycast', ACTIONS, controlText, [
  { dial: mouseSpeed, devices: ['keys'], label: () => controlText().mouseSpeed },
  { dial: stickSpeed, devices: ['touch', 'pad'], label: () => controlText().stickSpeed },
]);
export const scheme: Scheme<Action> = { ...changeable, fixedLetters: [MAP_KEY] };

/** Each level is a fixed share quicker than the last, since mice differ by a factor of ten and more. */
export function degreesPerCount(): number {
  return 0.12 * 1.2 ** (mouseSpeed.value - mouseSpeed.usual);
}

/** With a stick pushed all the way. */
export function degreesPerSecond(): number {
  return 200 * 1.17 ** (stickSpeed.value - stickSpeed.usual);
}

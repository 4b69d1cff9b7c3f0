// Conquista's actions and their usual keys. What is pointed at is a gesture, and no action.

import { type ActionSpec, defineScheme } from 'sala/page';
import { orderText } from './text.ts';

const ACTIONS = {
  squad: { keys: ['Digit1', 'Numpad1'] },
  half: { keys: ['Digit2', 'Numpad2'] },
  all: { keys: ['Digit3', 'Numpad3'] },
  upgrade: { keys: ['KeyU'] },
  selectAll: { keys: ['Ctrl+A'] },
  mark: { keys: ['KeyQ'], pad: ['Y'] },
} as const satisfies Record<string, ActionSpec>;

export type Action = keyof typeof ACTIONS;

export const scheme = defineScheme<Action>('conquista', ACTIONS, orderText);

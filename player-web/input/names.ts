// What to call a key, a pad's button or an action's control in help and hints. A component that calls
// these follows the layout, the language, the bindings and the device in hand.

import { device } from './device.ts';
import { capAt } from './key-caps.ts';
import type { PadInput } from './pad-layout.ts';
import type { Scheme } from './scheme.ts';
import { inputText } from './text.ts';

const SIGNS: Readonly<Record<string, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

export function keyName(key: string): string {
  if (key.startsWith('Numpad')) return inputText().numpad(keyName(key.slice('Numpad'.length)));
  const words: Readonly<Record<string, string>> = inputText().keys;
  const cap = capAt(key);
  return words[cap] ?? SIGNS[cap] ?? cap.replace(/^Digit/, '');
}

export function padName(input: PadInput): string {
  const [part = '', way] = input.split(' ');
  const parts: Readonly<Record<string, string>> = inputText().pad;
  return way ? `${parts[part]} ${SIGNS[way]}` : input;
}

/** The first key of an action, or its button on the pad or on the screen if that is what is in hand. */
export function controlName<Action extends string>(scheme: Scheme<Action>, action: Action): string {
  const [button] = scheme.actions[action].pad ?? [];
  const [key] = scheme.keys.value[action];
  if (device.value === 'pad' && button) return padName(button);
  return device.value === 'touch' || !key
    ? inputText().onScreen(scheme.text().actions[action])
    : keyName(key);
}

/** Puts its control's name in the place of each `{action}`. */
export function withControls(scheme: Scheme, text: string): string {
  return text.replace(/\{(\w+)\}/g, (whole, action: string) =>
    action in scheme.actions ? controlName(scheme, action) : whole,
  );
}

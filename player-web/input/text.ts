// The names of keys and of a gamepad's parts.

import { catalogue } from '#web/text/catalogue.ts';

const en = {
  keys: {
    Space: 'Space',
    Enter: 'Enter',
    Tab: 'Tab',
    ShiftLeft: 'Left Shift',
    ShiftRight: 'Right Shift',
    Backspace: 'Backspace',
    Insert: 'Insert',
    Delete: 'Delete',
    Home: 'Home',
    End: 'End',
    PageUp: 'Page Up',
    PageDown: 'Page Down',
  },
  /** A button on the screen, by its name. */
  onScreen: (name: string): string => `“${name}”`,
  numpad: (key: string): string => `Num ${key}`,
  pad: { Pad: 'D-pad', Left: 'Left stick', Right: 'Right stick' },
};

const es: typeof en = {
  keys: {
    Space: 'Espacio',
    Enter: 'Intro',
    Tab: 'Tab',
    ShiftLeft: 'Mayús izq.',
    ShiftRight: 'Mayús der.',
    Backspace: 'Retroceso',
    Insert: 'Insert',
    Delete: 'Supr',
    Home: 'Inicio',
    End: 'Fin',
    PageUp: 'Re Pág',
    PageDown: 'Av Pág',
  },
  onScreen: (name) => `«${name}»`,
  numpad: (key) => `Num ${key}`,
  pad: { Pad: 'Cruceta', Left: 'Stick izq.', Right: 'Stick der.' },
};

export const inputText = catalogue({ en, es });

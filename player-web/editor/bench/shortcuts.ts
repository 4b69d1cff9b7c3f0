// The editor's shortcuts. Unlike a game's keys they go by the letter and not by the place, so that Ctrl+Z
// is where the keyboard says Z, and they repeat while held.

import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * By chord: `Ctrl+` (or Command) and `Shift+`, in that order, then a capital letter, a digit, a sign or a
 * key's name, such as `Delete`. Signs and digits take no `Shift+`, since some layouts need it to type them.
 */
export type Shortcuts = Readonly<Record<string, () => void>>;

const TEXT_ENTRY = 'textarea, select, input:not([type=radio], [type=checkbox])';

function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Where the alphabet is not Latin, the letters are those of the same places on an English keyboard.
  const foreign = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith('Key');
  const name = foreign ? code.slice(3) : key.length === 1 ? key.toUpperCase() : key;
  const shifted = shiftKey && /^[A-Z]/.test(name);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${shifted ? 'Shift+' : ''}${name}`;
}

/** Whether a dialog or the focused control has a use of its own for the key. */
export function isTaken({ key }: KeyboardEvent): boolean {
  const controls = key.startsWith('Arrow') ? 'input, select, textarea' : TEXT_ENTRY;
  return document.activeElement?.matches(controls) || document.querySelector('dialog[open]') !== null;
}

/** `everywhere` are the chords that also work in a field. */
export function useShortcuts(shortcuts: Shortcuts, everywhere: readonly string[] = []): void {
  const latest = useRef({ shortcuts, everywhere });
  latest.current = { shortcuts, everywhere };
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const chord = chordOf(event);
      const act = latest.current.shortcuts[chord];
      if (!act || event.altKey || document.querySelector('dialog[open]')) return;
      if (isTaken(event) && !latest.current.everywhere.includes(chord)) return;
      event.preventDefault();
      act();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}

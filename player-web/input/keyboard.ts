// Abstract actions, bound to places on the keyboard, so that the layout does not matter.

import { dialogIsOpen, onAttentionReturned } from './attention.ts';
import './composition.ts';
import { keysAreTaken, onAttentionLost } from './attention.ts';

/**
 * For each action, the keys that do it. A key is a place, as an `event.code` such as `KeyW`, or a capital
 * that stands for a word, such as the `M` of "map", wherever the layout has it. It may follow
 * `Ctrl+` (which Command also satisfies), `Alt+` and `Shift+`, in that order. A plain key works with
 * Shift held too, but leaves combinations with Ctrl and Alt to the browser.
 */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

export interface ActionListener<Action extends string> {
  /** Once for each press, however long it is held. */
  pressed?(action: Action): void;
  /** In place of `pressed`, for a key that went down elsewhere and is found still held. */
  resumed?(action: Action): void;
  released?(action: Action): void;
  /** Whether a bound key is left to the page for now. */
  spares?(code: string): boolean;
}

export interface BoundKeys<Action extends string> {
  held(action: Action): boolean;
  /** Releases what is held, and stops listening. */
  stop(): void;
}

const MODIFIER = /^(Control|Meta|Alt|Shift)(Left|Right)$/;
const SHIFTS = ['ShiftLeft', 'ShiftRight'];

/** Where the alphabet is not Latin, the letters are those of the same places on an English keyboard. */
function letterOf({ key, code }: KeyboardEvent): string[] {
  if (/^[a-z]$/i.test(key)) return [key.toUpperCase()];
  return /^\p{L}$/u.test(key) && code.startsWith('Key') ? [code.slice('Key'.length)] : [];
}

/** The bindings that an event would satisfy, the most exact first. */
function chords(event: KeyboardEvent): string[] {
  const { code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (MODIFIER.test(code)) return [code];
  const prefix = `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}`;
  const prefixes = shiftKey ? [`${prefix}Shift+`, prefix] : [prefix];
  return prefixes.flatMap((start) => [code, ...letterOf(event)].map((name) => start + name));
}

export function bindKeys<Action extends string>(
  bindings: Bindings<Action>,
  listener: ActionListener<Action> = {},
): BoundKeys<Action> {
  const actionOf = new Map<string, Action>();
  for (const action in bindings) for (const chord of bindings[action]) actionOf.set(chord, action);
  const down = new Map<string, Action>();
  /** Those that were down when a dialog opened, and have not come up since. Only the latest key repeats. */
  const suspended = new Map<string, Action>();
  const held = (action: Action): boolean => [...down.values()].includes(action);

  function press(event: KeyboardEvent): void {
    // macOS reports no key coming up while Command is down.
    if (event.key === 'Meta') releaseAll();
    const action = chords(event)
      .map((chord) => actionOf.get(chord))
      .find((found) => found !== undefined);
    if (action === undefined || keysAreTaken(event) || listener.spares?.(event.code)) return;
    event.preventDefault();
    // A held key keeps its action, whichever modifier joins it.
    if (event.repeat && down.has(event.code)) return;
    // If it is down already, its coming up was swallowed.
    release(event.code);
    const already = held(action);
    down.set(event.code, action);
    if (!already) listener[event.repeat ? 'resumed' : 'pressed']?.(action);
  }

  function release(code: string): void {
    const action = down.get(code);
    down.delete(code);
    if (action !== undefined && !held(action)) listener.released?.(action);
  }

  function lift(event: KeyboardEvent): void {
    suspended.delete(event.code);
    // Firefox clicks the focused button when Space comes up, whatever became of its going down.
    if (down.has(event.code)) event.preventDefault();
    if (event.key === 'Meta') releaseAll();
    // Of two Shift keys, Windows reports only the last to come up.
    else if (event.key === 'Shift' && !event.shiftKey) for (const code of SHIFTS) release(code);
    release(event.code);
  }

  function releaseAll(): void {
    for (const code of [...down.keys()]) release(code);
  }

  function suspend(): void {
    // In another window, a key's coming up would not be seen.
    if (!dialogIsOpen() || !document.hasFocus()) suspended.clear();
    else for (const [code, action] of down) suspended.set(code, action);
    releaseAll();
  }

  function resume(): void {
    for (const [code, action] of suspended) {
      if (!held(action)) listener.resumed?.(action);
      down.set(code, action);
    }
    suspended.clear();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', lift, { signal });
  onAttentionLost(suspend, signal);
  onAttentionReturned(resume, signal);

  return {
    held,
    stop(): void {
      listening.abort();
      releaseAll();
    },
  };
}

// Abstract actions, bound to places on the keyboard, so that the layout does not matter.

/**
 * For each action, the keys that do it. A key is an `event.code`, such as `KeyW`, and may follow
 * `Ctrl+` (which Command also satisfies), `Alt+` and `Shift+`, in that order. A plain key works with
 * Shift held too, but leaves combinations with Ctrl and Alt to the browser.
 */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

export interface ActionListener<Action extends string> {
  /** Once for each press, however long it is held. */
  pressed?(action: Action): void;
  released?(action: Action): void;
}

export interface Actions<Action extends string> {
  held(action: Action): boolean;
  /** Releases what is held, and stops listening. */
  stop(): void;
}

const TEXT_ENTRY = 'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox])';
const MODIFIER = /^(Control|Meta|Alt|Shift)(Left|Right)$/;

/** While someone types or a dialog is open, the keys are theirs. */
function keysAreTaken(): boolean {
  return document.activeElement?.matches(TEXT_ENTRY) || document.querySelector('dialog[open]') !== null;
}

/** The bindings that an event would satisfy, the most exact first. */
function chords({ code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string[] {
  if (MODIFIER.test(code)) return [code];
  const prefix = `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}`;
  return shiftKey ? [`${prefix}Shift+${code}`, prefix + code] : [prefix + code];
}

export function bindKeys<Action extends string>(
  bindings: Bindings<Action>,
  listener: ActionListener<Action> = {},
): Actions<Action> {
  const actionOf = new Map<string, Action>();
  for (const action in bindings) for (const chord of bindings[action]) actionOf.set(chord, action);
  const down = new Map<string, Action>();
  const held = (action: Action): boolean => [...down.values()].includes(action);

  function press(event: KeyboardEvent): void {
    const action = chords(event)
      .map((chord) => actionOf.get(chord))
      .find((found) => found !== undefined);
    if (action === undefined || keysAreTaken()) return;
    event.preventDefault();
    const already = held(action);
    // A key that was down before anyone listened is held, but was not pressed.
    down.set(event.code, action);
    if (!already && !event.repeat) listener.pressed?.(action);
  }

  function release(code: string): void {
    const action = down.get(code);
    down.delete(code);
    if (action !== undefined && !held(action)) listener.released?.(action);
  }

  function lift(event: KeyboardEvent): void {
    // Firefox clicks the focused button when Space comes up, whatever became of its going down.
    if (down.has(event.code)) event.preventDefault();
    // macOS reports no key coming up while Command is down.
    if (event.key === 'Meta') releaseAll();
    else release(event.code);
  }

  function releaseAll(): void {
    for (const code of [...down.keys()]) release(code);
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', lift, { signal });
  addEventListener('blur', releaseAll, { signal });
  addEventListener('contextmenu', (event) => event.defaultPrevented || releaseAll(), { signal });
  addEventListener('focusin', () => keysAreTaken() && releaseAll(), { signal });
  document.addEventListener('visibilitychange', releaseAll, { signal });

  return {
    held,
    stop(): void {
      listening.abort();
      releaseAll();
    },
  };
}

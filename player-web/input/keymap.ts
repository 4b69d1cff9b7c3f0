// Which keys do which of a game's actions, and the rules for changing that. A change only ever replaces
// or swaps, so no action is left without a key and no key does two things.

/** As `Bindings` has them. */
export type Keymap<Action extends string = string> = Readonly<Record<Action, readonly string[]>>;

/** One of an action's keys. */
export interface Slot<Action extends string = string> {
  readonly action: Action;
  readonly index: number;
}

/** The rest belong to the browser or the system, or like Escape and Tab work the page. */
const FREE = [
  /^(Key[A-Z]|Digit\d|Arrow(Up|Down|Left|Right)|Space|Enter|Shift(Left|Right))$/,
  /^Numpad(\d|Enter|Add|Subtract|Multiply|Divide|Decimal)$/,
  /^(Comma|Period|Slash|Semicolon|Quote|Backquote|Backslash|IntlBackslash|Bracket(Left|Right)|Minus|Equal)$/,
  /^(Backspace|Insert|Delete|Home|End|Page(Up|Down))$/,
];

/** A key that the game itself uses is not reserved, or it could never be given back. */
export function isReserved(usual: Keymap, key: string): boolean {
  return !FREE.some((keys) => keys.test(key)) && !Object.values(usual).flat().includes(key);
}

export function slotOf<Action extends string>(keymap: Keymap<Action>, key: string): Slot<Action> | undefined {
  for (const action in keymap) {
    if (keymap[action].includes(key)) return { action, index: keymap[action].indexOf(key) };
  }
  return undefined;
}

/** If the key had a slot, that slot gets the one that it replaces. */
export function rebound<Action extends string>(
  keymap: Keymap<Action>,
  { action, index }: Slot<Action>,
  key: string,
): Keymap<Action> {
  const replaced = keymap[action][index];
  if (replaced === undefined) return keymap;
  const swap = (bound: string): string => (bound === replaced ? key : bound === key ? replaced : bound);
  const entries = Object.entries<readonly string[]>(keymap).map(([name, keys]) => [name, keys.map(swap)]);
  return Object.fromEntries(entries);
}

/**
 * Adds the actions that came after a keymap was stored. Where the player has given the key of one to something else, it
 * gets a usual key that they have freed.
 */
export function withNewActions(usual: Keymap, stored: unknown): unknown {
  if (typeof stored !== 'object' || stored === null) return stored;
  const taken: unknown[] = Object.values(stored).flat();
  const added = Object.entries(usual).filter(([action]) => !(action in stored));
  const wanted = added.flatMap(([, keys]) => keys);
  const freed = Object.values(usual)
    .flat()
    .filter((key) => !taken.includes(key) && !wanted.includes(key));
  const given = added.map(([action, keys]) => [
    action,
    keys.map((key) => (taken.includes(key) ? freed.shift() : key)),
  ]);
  return { ...stored, ...Object.fromEntries(given) };
}

/** Whether changes to `usual` could have led to it. */
export function isKeymap<Action extends string>(
  usual: Keymap<Action>,
  value: unknown,
): value is Keymap<Action> {
  if (typeof value !== 'object' || value === null) return false;
  const given = new Map<string, unknown>(Object.entries(value));
  const slots = Object.entries<readonly string[]>(usual);
  const keys: unknown[] = [...given.values()].flat();
  return (
    given.size === slots.length &&
    slots.every(([action, { length }]) => {
      const bound = given.get(action);
      return Array.isArray(bound) && bound.length === length;
    }) &&
    new Set(keys).size === keys.length &&
    keys.every((key) => typeof key === 'string' && !isReserved(usual, key))
  );
}

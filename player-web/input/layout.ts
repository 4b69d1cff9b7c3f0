// What is printed on this keyboard's letter keys, as far as its presses have told.

/** Capitals by `event.code`. A key that is missing is taken to be as on QWERTY. */
export type Layout = Readonly<Record<string, string>>;

/** Where each common layout differs. No two have the same letter in one place, so one press names it. */
const FAMILIES: readonly Layout[] = [
  { KeyQ: 'A', KeyW: 'Z', KeyA: 'Q', KeyZ: 'W', Semicolon: 'M', KeyM: ',' },
  { KeyY: 'Z', KeyZ: 'Y' },
];

export function capOf(layout: Layout, code: string): string {
  return layout[code] ?? code.replace(/^Key/, '');
}

/** The layout, given that the key at `code` types `key`. It is the same object if that is no news. */
export function learn(layout: Layout, code: string, key: string): Layout {
  const cap = key.toUpperCase();
  // A keyboard of another alphabet also bears the Latin letters, in their usual places.
  if (!/^(Key[A-Z]|Semicolon)$/.test(code) || !/^[\p{Script=Latin}!-~]$/u.test(cap)) return layout;
  const usual = code === 'Semicolon' ? !/[A-Z]/.test(cap) : cap === capOf({}, code);
  if (code in layout ? layout[code] === cap : usual) return layout;
  // A key that has changed means another layout, of which nothing else is known.
  const kept = code in layout ? {} : layout;
  if (usual) return kept;
  return { ...FAMILIES.find((family) => family[code] === cap && /[A-Z]/.test(cap)), ...kept, [code]: cap };
}

// How a game that was built apart from Sala is handed to it. Its two scripts each hold one function, which Sala calls with a
// `require` of its own. So the game gets Sala's one copy of every shared module, and needs nothing installed beside it.

/** Raised whenever a game that was built before would no longer work. */
export const INTERFACE_VERSION = 1;

/** The page's script calls this global with its function. */
export const PAGE_CALLBACK = 'salaGame';

export const RULES_MODULES = ['sala/game'] as const;
export const PAGE_MODULES = [
  ...RULES_MODULES,
  'sala/page',
  'phaser',
  'preact',
  'preact/hooks',
  'preact/jsx-runtime',
  '@preact/signals',
] as const;

export type GameModule<T> = (require: (name: string) => unknown) => { readonly default?: T };

/** Its content is `GamesMeta`, as JSON in a URI's encoding. */
export const GAMES_META = 'sala-games';

export interface GamesMeta {
  /** Where each game's `page.js` and `page.css` are, from the page. */
  readonly folders: readonly string[];
  /** The page is the one of `sala dev`. */
  readonly dev?: boolean;
}

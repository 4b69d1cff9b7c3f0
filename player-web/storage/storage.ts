// Web storage that may be blocked or full. Then nothing is remembered, and nothing else goes wrong.

/** `browser` outlasts the tab and is shared between tabs. `tab` outlasts only a reload. */
export type Scope = 'browser' | 'tab';

const PREFIX = 'sala.';

/** The page is about to be loaded anew, and must write nothing of its last player meanwhile. */
let sealed = false;

function area(scope: Scope): Storage {
  return scope === 'tab' ? sessionStorage : localStorage;
}

export function recall(scope: Scope, name: string): string | null {
  try {
    return area(scope).getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** The names of all that is remembered. */
export function recallNames(scope: Scope): string[] {
  try {
    return Object.keys(area(scope)).flatMap((item) =>
      item.startsWith(PREFIX) ? item.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** Null forgets. Returns whether it worked. */
export function remember(scope: Scope, name: string, value: string | null): boolean {
  if (sealed) return false;
  try {
    if (value === null) area(scope).removeItem(PREFIX + name);
    else area(scope).setItem(PREFIX + name, value);
    return true;
  } catch {
    // The value lasts as long as the page.
    return false;
  }
}

/** For a change that another tab makes. */
export function onRemembered(name: string, changed: () => void): void {
  addEventListener('storage', ({ key }) => (key === null || key === PREFIX + name) && changed());
}

/** All but the server's password, which is nobody's own. */
export function forgetAll(scope: Scope): void {
  for (const name of recallNames(scope)) if (!name.startsWith('password ')) remember(scope, name, null);
}

/** Loads the page again, at home. */
export function startAfresh(): void {
  sealed = true;
  history.replaceState(null, '', location.pathname);
  location.reload();
}

/** What `remember` was given as JSON, which is never trusted. Null if it is missing or damaged. */
export function recallJson(scope: Scope, name: string): unknown {
  try {
    return JSON.parse(recall(scope, name) ?? 'null');
  } catch {
    return null;
  }
}

// Web storage that may be blocked or full. Then nothing is remembered, and nothing else goes wrong.

/** `browser` outlasts the tab and is shared between tabs. `tab` outlasts only a reload. */
export type Scope = 'browser' | 'tab';

const PREFIX = 'sala.';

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
  try {
    if (value === null) area(scope).removeItem(PREFIX + name);
    else area(scope).setItem(PREFIX + name, value);
    return true;
  } catch {
    // The value lasts as long as the page.
    return false;
  }
}

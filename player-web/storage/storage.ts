// Web storage that may be blocked or full. Then nothing is remembered, and nothing else goes wrong.

/** `browser` outlasts the tab and is shared between tabs. `tab` outlasts only a reload. */
export type Scope = 'browser' | 'tab';

function area(scope: Scope): Storage {
  return scope === 'tab' ? sessionStorage : localStorage;
}

export function recall(scope: Scope, name: string): string | null {
  try {
    return area(scope).getItem(`sala.${name}`);
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember(scope: Scope, name: string, value: string | null): void {
  try {
    if (value === null) area(scope).removeItem(`sala.${name}`);
    else area(scope).setItem(`sala.${name}`, value);
  } catch {
    // The value lasts as long as the page.
  }
}

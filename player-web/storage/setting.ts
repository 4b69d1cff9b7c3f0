// A choice of the player's that the browser remembers. What is stored is never trusted: anything that
// does not pass as a value gives the usual one.

import { signal } from '@preact/signals';
import { onRemembered, recallJson, remember } from './storage.ts';

export interface Setting<T> {
  /** A component or effect that reads it follows it. */
  value: T;
}

/** A whole number on a slider. */
export interface Dial extends Setting<number> {
  readonly min: number;
  readonly max: number;
  readonly usual: number;
}

/** The usual value is not stored, so that a later release may change it. `upgrade` is given what was stored. */
export function setting<T>(
  name: string,
  usual: T,
  accepts: (value: unknown) => value is T,
  upgrade = (found: unknown): unknown => found,
): Setting<T> {
  function stored(): T {
    const found = upgrade(recallJson('browser', name));
    return accepts(found) ? found : usual;
  }
  const current = signal(stored());
  onRemembered(name, () => {
    current.value = stored();
  });
  return {
    get value(): T {
      return current.value;
    },
    set value(chosen: T) {
      current.value = chosen;
      const json = JSON.stringify(chosen);
      remember('browser', name, json === JSON.stringify(usual) ? null : json);
    },
  };
}

export function dial(name: string, range: Omit<Dial, 'value'>): Dial {
  const accepts = (value: unknown): value is number =>
    Number.isInteger(value) && Number(value) >= range.min && Number(value) <= range.max;
  return Object.assign(setting(name, range.usual, accepts), range);
}

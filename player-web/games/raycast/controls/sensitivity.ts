// How far the mouse turns the view. The browser remembers it.

import { effect, type Signal, signal } from '@preact/signals';
import { recall, remember } from '#web/storage/storage.ts';

export const SENSITIVITY = { min: 1, max: 20, usual: 8 } as const;
const NAME = 'raycast.sensitivity';

export function rememberedSensitivity(): Signal<number> {
  const { min, max, usual } = SENSITIVITY;
  const stored = Number(recall('browser', NAME));
  const level = signal<number>(stored >= min && stored <= max ? stored : usual);
  effect(() => void remember('browser', NAME, level.value === usual ? null : String(level.value)));
  return level;
}

/** Each level is a fixed share quicker than the last, since mice differ by a factor of ten and more. */
export function degreesPerCount(level: number): number {
  return 0.12 * 1.2 ** (level - SENSITIVITY.usual);
}

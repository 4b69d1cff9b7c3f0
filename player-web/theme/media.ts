// What kind of device this is, for the choices that CSS cannot make.

import { type ReadonlySignal, signal } from '@preact/signals';

export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

/** A finger is the main pointer, so there is probably no keyboard. */
export const fingerFirst = mediaSignal('(pointer: coarse)');

/** A phone, whichever way up. */
export const handheld = mediaSignal(
  '(pointer: coarse) and (max-width: 52rem), (pointer: coarse) and (max-height: 32rem)',
);

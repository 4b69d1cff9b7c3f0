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

/** Whether there is room for the chat beside a result, or for a banner over a round. On a phone there is not. */
export const spacious = mediaSignal(
  '(width > 52rem) and (height > 32rem), (pointer: fine) and (height > 44rem)',
);

// Whether the player has asked their system for less motion, for what CSS does not draw.

import { type ReadonlySignal, signal } from '@preact/signals';

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

export const reducedMotion = mediaSignal('(prefers-reduced-motion: reduce)');

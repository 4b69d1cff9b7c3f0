// When the fingers on the screen stop meaning what they meant, though none may have lifted.

import { onAttentionLost } from '../attention.ts';

export function onTouchInterrupted(interrupted: () => void, signal: AbortSignal): void {
  onAttentionLost(interrupted, signal);
  // Turning the phone moves every control from under its finger.
  matchMedia('(orientation: portrait)').addEventListener('change', interrupted, { signal });
}

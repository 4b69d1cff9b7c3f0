// Space fires and jumps, and it also means "play again". The result's buttons appear where a thumb was on Fire. A hand
// that is still playing must not skip the result.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { keysAreTaken } from '#web/input/attention.ts';

const CALM_MS = 1000;

/** True from a press of Space or a touch in play, until the hand has been still for a moment after the end. */
export function useMashing(over: boolean): boolean {
  const mashing = useSignal(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function awaitCalm(): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        mashing.value = false;
      }, CALM_MS);
    }
    function notice(): void {
      if (!over) mashing.value = true;
      else if (mashing.value) awaitCalm();
    }
    if (over) awaitCalm();
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener(
      'keydown',
      (event) => event.code === 'Space' && !keysAreTaken(event) && notice(),
      options,
    );
    addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && notice(), options);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [over, mashing]);
  return mashing.value;
}

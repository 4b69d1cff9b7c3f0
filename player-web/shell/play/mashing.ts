// Space fires and jumps, and it also means "play again". A hand that is still playing must not skip the result.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

const CALM_MS = 1000;

/** True from a press of Space in play until it has been left alone for a moment after the end. */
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
    function notice({ code }: KeyboardEvent): void {
      if (code !== 'Space') return;
      if (!over) mashing.value = true;
      else if (mashing.value) awaitCalm();
    }

    if (over) awaitCalm();
    addEventListener('keydown', notice);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', notice);
    };
  }, [over, mashing]);

  return mashing.value;
}

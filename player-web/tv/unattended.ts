// What a screen that nobody touches needs: to hide its pointer, and to stay lit.

import { useEffect, useState } from 'preact/hooks';

const IDLE_AFTER_MS = 3000;

/** Whether pointer and keys have been still for a moment. */
export function useIdle(): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function stir(): void {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), IDLE_AFTER_MS);
    }
    const listening = new AbortController();
    for (const type of ['pointermove', 'pointerdown', 'keydown'])
      addEventListener(type, stir, { signal: listening.signal });
    stir();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return idle;
}

/** A browser allows it only on HTTPS and localhost, and takes it back whenever the tab is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    function hold(): void {
      if (!document.hidden) held = navigator.wakeLock.request().catch(() => undefined);
    }
    document.addEventListener('visibilitychange', hold);
    hold();
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}

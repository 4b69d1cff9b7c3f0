// An on-screen keyboard covers the page without making it smaller. This tells CSS what is left in sight.

import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';

/** Keeps `--visible-top` and `--visible-height` on the element. */
export function useVisibleArea(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const area = visualViewport;
    if (!area) return undefined;
    const measure = (): void => {
      element.current?.style.setProperty('--visible-top', `${area.offsetTop}px`);
      element.current?.style.setProperty('--visible-height', `${area.height}px`);
    };
    const listening = new AbortController();
    for (const type of ['resize', 'scroll'])
      area.addEventListener(type, measure, { signal: listening.signal });
    measure();
    return () => listening.abort();
  }, [element]);
}

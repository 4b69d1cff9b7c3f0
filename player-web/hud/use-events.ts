// Tells a screen of each event as it comes, as for a sound.

import { useEffect, useRef } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';

export function useEvents<Event>(visit: Visit<unknown, Event>, happened: (event: Event) => void): void {
  const listener = useRef(happened);
  listener.current = happened;
  useEffect(() => {
    const past = visit.snapshot.peek();
    return visit.snapshot.subscribe((snapshot) => {
      if (snapshot !== past) for (const event of snapshot.events) listener.current(event);
    });
  }, [visit]);
}
